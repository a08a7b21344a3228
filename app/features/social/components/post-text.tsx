import type { ReactElement } from "react";
import { Badge } from "~/ui/badge";
import { TextArea } from "~/ui/fields";
import type { ComposerNetwork } from "../composer.server";
import { useMeasure } from "./use-measure";

type PostTextProps = { network: ComposerNetwork; text: string; onChange(text: string): void };

export function PostText({ network, text, onChange }: PostTextProps): ReactElement {
  const { id, name, rule, linkInText } = network;
  const measure = useMeasure(rule);
  const length = text === network.text ? network.length : (measure?.(text.trim()) ?? text.length);
  const reminders = [
    text && !/satire/i.test(text) && "This text does not say that it is satire.",
    !linkInText && "The link goes with it as a card.",
  ];
  return (
    <div className="stack gap-1">
      <TextArea
        name={`content.${id}`}
        label={`Post for ${name}`}
        rows={7}
        placeholder="Generate a post, or write your own. Left empty, it is written as it goes out."
        value={text}
        onChange={(event) => onChange(event.target.value)}
      />
      <div className="row between items-start">
        <p className="meta">{reminders.filter(Boolean).join(" ")}</p>
        <p className="row shrink-0 tabular-nums">
          <span role="status">
            {length > rule.limit && <Badge variant="destructive">Exceeds limit</Badge>}
          </span>
          <span className="meta">
            {length.toLocaleString("en-US")} / {rule.limit.toLocaleString("en-US")} characters
          </span>
        </p>
      </div>
    </div>
  );
}
