import type { Incident, ProductType, Weakness } from "~/features/sources/story-kind";
import type { Frame } from "../frame";
import { PATCHING } from "./flaws/patching";
import { READING } from "./news/reading";

export const ANY_FLAW: Frame[] = PATCHING;

/** For flaws that attackers are known to have used. */
export const EXPLOITED: Frame[] = [];

/** These need only a topic, so they also serve when a story's own shelf has been used up. */
export const ANY_NEWS: Frame[] = READING;

export const BY_WEAKNESS: Record<Weakness, Frame[]> = {
  "memory-corruption": [],
  "sql-injection": [],
  "command-injection": [],
  "code-injection": [],
  "cross-site-scripting": [],
  "cross-site-request-forgery": [],
  "server-side-request-forgery": [],
  "path-traversal": [],
  deserialization: [],
  "authentication-bypass": [],
  "access-control": [],
  "privilege-escalation": [],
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
  ransomware: [],
  "data-breach": [],
  "exposed-data": [],
  phishing: [],
  "stolen-credentials": [],
  "leaked-secret": [],
  "lost-device": [],
  "supply-chain": [],
  malware: [],
  espionage: [],
  ddos: [],
  outage: [],
  fraud: [],
  insider: [],
  ai: [],
  "law-enforcement": [],
  regulation: [],
  business: [],
  general: ANY_NEWS,
};
