import type { ProductType, Weakness } from "~/features/sources/story-kind";
import type { Frame } from "../frame";
import { IN_THE_WILD } from "./flaws/in-the-wild";
import { MANAGEMENT } from "./flaws/management";
import { PATCHING } from "./flaws/patching";
import { TRADE } from "./flaws/trade";
import { ACCESS_CONTROL } from "./weaknesses/access-control";
import { AUTHENTICATION_BYPASS } from "./weaknesses/authentication-bypass";
import { CODE_INJECTION } from "./weaknesses/code-injection";
import { COMMAND_INJECTION } from "./weaknesses/command-injection";
import { CROSS_SITE_SCRIPTING } from "./weaknesses/cross-site-scripting";
import { DESERIALIZATION } from "./weaknesses/deserialization";
import { MEMORY } from "./weaknesses/memory";
import { MEMORY_DEFENSES } from "./weaknesses/memory-defenses";
import { PATH_TRAVERSAL } from "./weaknesses/path-traversal";
import { PRIVILEGE_ESCALATION } from "./weaknesses/privilege-escalation";
import { SQL_INJECTION } from "./weaknesses/sql-injection";

export const ANY_FLAW: Frame[] = [...MANAGEMENT, ...PATCHING, ...TRADE];

/** For flaws that attackers are known to have used. */
export const EXPLOITED: Frame[] = IN_THE_WILD;

export const BY_WEAKNESS: Record<Weakness, Frame[]> = {
  "memory-corruption": [...MEMORY, ...MEMORY_DEFENSES],
  "sql-injection": SQL_INJECTION,
  "command-injection": COMMAND_INJECTION,
  "code-injection": CODE_INJECTION,
  "cross-site-scripting": CROSS_SITE_SCRIPTING,
  "cross-site-request-forgery": [],
  "server-side-request-forgery": [],
  "path-traversal": PATH_TRAVERSAL,
  deserialization: DESERIALIZATION,
  "authentication-bypass": AUTHENTICATION_BYPASS,
  "access-control": ACCESS_CONTROL,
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
