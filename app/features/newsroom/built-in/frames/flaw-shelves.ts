import type { ProductType, Weakness } from "~/features/sources/story-kind";
import type { Frame } from "../frame";
import { IN_THE_WILD } from "./flaws/in-the-wild";
import { MANAGEMENT } from "./flaws/management";
import { PATCHING } from "./flaws/patching";
import { TRADE } from "./flaws/trade";
import { CODE_INJECTION } from "./weaknesses/code-injection";
import { COMMAND_INJECTION } from "./weaknesses/command-injection";
import { MEMORY } from "./weaknesses/memory";
import { MEMORY_DEFENSES } from "./weaknesses/memory-defenses";
import { PRIVILEGE_ESCALATION } from "./weaknesses/privilege-escalation";

export const ANY_FLAW: Frame[] = [...MANAGEMENT, ...PATCHING, ...TRADE];

/** For flaws that attackers are known to have used. */
export const EXPLOITED: Frame[] = IN_THE_WILD;

export const BY_WEAKNESS: Record<Weakness, Frame[]> = {
  "memory-corruption": [...MEMORY, ...MEMORY_DEFENSES],
  "sql-injection": [],
  "command-injection": COMMAND_INJECTION,
  "code-injection": CODE_INJECTION,
  "cross-site-scripting": [],
  "cross-site-request-forgery": [],
  "server-side-request-forgery": [],
  "path-traversal": [],
  deserialization: [],
  "authentication-bypass": [],
  "access-control": [],
  "privilege-escalation": PRIVILEGE_ESCALATION,
  "hardcoded-credentials": [],
  "file-upload": [],
  "information-disclosure": [],
  "denial-of-service": [],
  "weak-cryptography": [],
  "xml-entities": [],
  "race-condition": [],
  backdoor: [],
};

export const BY_PRODUCT_TYPE: Record<ProductType, Frame[]> = {
  "edge-device": [],
  router: [],
  "operating-system": [],
  browser: [],
  phone: [],
  mail: [],
  office: [],
  "file-transfer": [],
  website: [],
  server: [],
  library: [],
  "security-tool": [],
  industrial: [],
  gadget: [],
  software: [],
};
