import type { Incident, ProductType, Weakness } from "~/features/sources/story-kind";
import type { Frame } from "../frame";
import { IN_THE_WILD } from "./flaws/in-the-wild";
import { MANAGEMENT } from "./flaws/management";
import { PATCHING } from "./flaws/patching";
import { TRADE } from "./flaws/trade";
import { AI } from "./news/ai";
import { BUSINESS } from "./news/business";
import { DATA_BREACH } from "./news/data-breach";
import { ESPIONAGE } from "./news/espionage";
import { FRAUD } from "./news/fraud";
import { LAW_ENFORCEMENT } from "./news/law-enforcement";
import { MALWARE } from "./news/malware";
import { OUTAGE } from "./news/outage";
import { PHISHING } from "./news/phishing";
import { RANSOMWARE } from "./news/ransomware";
import { READING } from "./news/reading";
import { REGULATION } from "./news/regulation";
import { STOLEN_CREDENTIALS } from "./news/stolen-credentials";
import { SUPPLY_CHAIN } from "./news/supply-chain";
import { CODE_INJECTION } from "./weaknesses/code-injection";
import { COMMAND_INJECTION } from "./weaknesses/command-injection";
import { MEMORY } from "./weaknesses/memory";
import { MEMORY_DEFENSES } from "./weaknesses/memory-defenses";
import { PRIVILEGE_ESCALATION } from "./weaknesses/privilege-escalation";

export const ANY_FLAW: Frame[] = [...MANAGEMENT, ...PATCHING, ...TRADE];

/** For flaws that attackers are known to have used. */
export const EXPLOITED: Frame[] = IN_THE_WILD;

/** These need only a topic, so they also serve when a story's own shelf has been used up. */
export const ANY_NEWS: Frame[] = READING;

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

export const BY_INCIDENT: Record<Exclude<Incident, "vulnerability">, Frame[]> = {
  ransomware: RANSOMWARE,
  "data-breach": DATA_BREACH,
  "exposed-data": [],
  phishing: PHISHING,
  "stolen-credentials": STOLEN_CREDENTIALS,
  "leaked-secret": [],
  "lost-device": [],
  "supply-chain": SUPPLY_CHAIN,
  malware: MALWARE,
  espionage: ESPIONAGE,
  ddos: [],
  outage: OUTAGE,
  fraud: FRAUD,
  insider: [],
  ai: AI,
  "law-enforcement": LAW_ENFORCEMENT,
  regulation: REGULATION,
  business: BUSINESS,
  general: ANY_NEWS,
};
