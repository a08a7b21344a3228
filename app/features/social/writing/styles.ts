import { NOIR_CASE_NOTE } from "./styles/noir-case-note";
import { PLAY_BY_PLAY } from "./styles/play-by-play";
import type { Style } from "./styles/style";
import { THRILLED_ANNOUNCEMENT } from "./styles/thrilled-announcement";
import { WEARY_STATUS_UPDATE } from "./styles/weary-status-update";
import { WHISPERED_FIELD_NOTE } from "./styles/whispered-field-note";
import { WIRE_BULLETIN } from "./styles/wire-bulletin";

/** By the name that a writer's profile gives. */
const STYLES: Record<string, Style> = {
  "Wire bulletin": WIRE_BULLETIN,
  "Weary status update": WEARY_STATUS_UPDATE,
  "Thrilled announcement": THRILLED_ANNOUNCEMENT,
  "Noir case note": NOIR_CASE_NOTE,
  "Whispered field note": WHISPERED_FIELD_NOTE,
  "Play-by-play": PLAY_BY_PLAY,
};

export const STYLE_NAMES = Object.keys(STYLES);

export function styleNamed(name: string): Style {
  return (Object.hasOwn(STYLES, name) && STYLES[name]) || WIRE_BULLETIN;
}
