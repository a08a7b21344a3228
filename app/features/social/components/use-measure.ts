import { useEffect, useState } from "react";
import { type LengthRule, loadMeasure, type Measure } from "../length";

/** Null until the network's way of counting has loaded. */
export function useMeasure({ limit, counting }: LengthRule): Measure | null {
  const [loaded, setLoaded] = useState<{ measure: Measure } | null>(null);
  useEffect(() => {
    // If it cannot load, the count is rough until the server checks the text.
    loadMeasure({ limit, counting }).then(
      (measure) => setLoaded({ measure }),
      () => setLoaded(null),
    );
  }, [limit, counting]);
  return loaded?.measure ?? null;
}
