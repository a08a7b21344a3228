import type { Incident, Weakness } from "~/features/sources/story-kind";

export const FLAW_NAMES: Record<Weakness, string> = {
  "memory-corruption": "memory-safety bug",
  "sql-injection": "SQL injection flaw",
  "command-injection": "command injection flaw",
  "code-injection": "code execution flaw",
  "cross-site-scripting": "cross-site scripting flaw",
  "cross-site-request-forgery": "request forgery flaw",
  "server-side-request-forgery": "server-side request forgery flaw",
  "path-traversal": "path traversal flaw",
  deserialization: "deserialization flaw",
  "authentication-bypass": "authentication bypass",
  "access-control": "access control flaw",
  "privilege-escalation": "privilege escalation flaw",
  "hardcoded-credentials": "built-in credential flaw",
  "file-upload": "file upload flaw",
  "information-disclosure": "information leak",
  "denial-of-service": "denial-of-service flaw",
  "weak-cryptography": "cryptographic weakness",
  "xml-entities": "XML parsing flaw",
  "race-condition": "race condition",
  backdoor: "backdoor",
};

export type NewsIncident = Exclude<Incident, "vulnerability" | "general">;

export type Wording = {
  onlyIf?: RegExp;
  /** Follows a name, and so must accuse nobody: "Acme fraud warning", never "Acme fraud". */
  named: string;
  unnamed: string;
  gist: string;
  /** Whether "involving Acme" is harmless. If not, the story merely mentions Acme. */
  isNeutral?: true;
};

/** The first row that fits the title is used, and each list ends with one that fits all. */
export const NEWS_WORDING: Record<NewsIncident, Wording[]> = {
  ransomware: [{ named: "ransomware alert", unnamed: "ransomware alert", gist: "ransomware activity" }],
  "data-breach": [
    { onlyIf: /breach/i, named: "breach report", unnamed: "data breach", gist: "a security breach" },
    { named: "cyberattack report", unnamed: "cyberattack", gist: "a cyberattack" },
  ],
  "exposed-data": [{ named: "leak report", unnamed: "data leak", gist: "data left open to the internet" }],
  phishing: [{ named: "phishing alert", unnamed: "phishing campaign", gist: "a phishing campaign" }],
  "stolen-credentials": [
    { named: "login scare", unnamed: "password attack", gist: "attacks on people’s logins" },
  ],
  "leaked-secret": [{ named: "key scare", unnamed: "key leak", gist: "secret keys that got out" }],
  "lost-device": [
    { named: "lost-device report", unnamed: "lost-device report", gist: "a device that went missing" },
  ],
  "supply-chain": [
    {
      named: "supply-chain scare",
      unnamed: "supply-chain attack",
      gist: "an attack on the software supply chain",
    },
  ],
  malware: [
    { named: "malware alert", unnamed: "malware alert", gist: "malicious software and how it spreads" },
  ],
  espionage: [
    { named: "spying report", unnamed: "cyberspying report", gist: "suspected state-backed hacking" },
  ],
  ddos: [{ named: "DDoS report", unnamed: "DDoS attack", gist: "a flood of hostile traffic" }],
  outage: [{ named: "outage report", unnamed: "outage", gist: "systems knocked out of service" }],
  fraud: [{ named: "scam warning", unnamed: "scam warning", gist: "the threat of online fraud" }],
  insider: [
    { named: "insider report", unnamed: "insider case", gist: "a threat from inside an organization" },
  ],
  ai: [
    { named: "news", unnamed: "AI news", gist: "developments in artificial intelligence", isNeutral: true },
  ],
  "law-enforcement": [
    { named: "case", unnamed: "cybercrime bust", gist: "police action against cybercrime" },
  ],
  regulation: [
    {
      onlyIf: /lawsuit|\bsu(?:es|ed|it)\b/i,
      named: "lawsuit",
      unnamed: "security lawsuit",
      gist: "a lawsuit",
      isNeutral: true,
    },
    {
      onlyIf: /settle/i,
      named: "settlement",
      unnamed: "security settlement",
      gist: "a legal settlement",
      isNeutral: true,
    },
    {
      onlyIf: /\bfine[ds]\b|penalt/i,
      named: "penalty news",
      unnamed: "privacy fine",
      gist: "a regulator’s penalty",
    },
    { named: "policy news", unnamed: "cyber regulation", gist: "official security policy" },
  ],
  business: [
    {
      onlyIf: /raises|funding/i,
      named: "funding round",
      unnamed: "funding round",
      gist: "a round of investment",
      isNeutral: true,
    },
    {
      onlyIf: /acqui|merger/i,
      named: "deal",
      unnamed: "security merger",
      gist: "a takeover",
      isNeutral: true,
    },
    {
      onlyIf: /appoints/i,
      named: "appointment",
      unnamed: "executive hire",
      gist: "an executive appointment",
      isNeutral: true,
    },
    {
      onlyIf: /\bpartner|joins/i,
      named: "partnership",
      unnamed: "vendor partnership",
      gist: "a partnership",
      isNeutral: true,
    },
    {
      onlyIf: /named|names|ranked/i,
      named: "ranking",
      unnamed: "vendor ranking",
      gist: "an analyst firm’s ranking",
      isNeutral: true,
    },
    {
      named: "announcement",
      unnamed: "industry announcement",
      gist: "security industry business",
      isNeutral: true,
    },
  ],
};
