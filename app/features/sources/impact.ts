/** From the mildest to the worst. */
export const IMPACTS = ["low", "medium", "high", "critical"] as const;
export type Impact = (typeof IMPACTS)[number];

const SIGNS: [Impact, RegExp][] = [
  [
    "critical",
    /\b(zero[- ]days?|0[- ]?days?|actively exploit\w*|active exploitation|exploited in (the wild|attacks)|wormable|emergency (patch|update|directive)\w*|(critical|max(imum)?[- ]severity)( [\w.-]+){0,4} (flaws?|bugs?|vulnerabilit\w+|rce)|(million|billion)s?( \w+){0,2} (records|accounts|customers|users|people|patients|passwords))\b/i,
  ],
  [
    "high",
    /\b(ransomware|breach\w*|hacked|hacks|stolen|steals?|leak\w*|exploit\w*|backdoor\w*|remote code execution|rce|supply[- ]chain|espionage|spyware|cyber[- ]?attacks?|extortion|compromised?)\b/i,
  ],
  [
    "medium",
    /\b(vulnerab\w+|flaws?|bugs?|patch\w*|malware|phish\w+|scams?|fraud|botnets?|ddos|outages?|expos\w+|attack\w*|hackers?|threat actors?|CVE-\d{4}-\d+)\b/i,
  ],
];

function rankOf(text: string): number {
  return IMPACTS.indexOf(SIGNS.find(([, sign]) => sign.test(text))?.[0] ?? "low");
}

/** A summary counts one step less than a title: vendors mention ransomware in passing. */
export function judgeImpact(story: { title: string; description: string }): Impact {
  return IMPACTS[Math.max(rankOf(story.title), rankOf(story.description) - 1)] ?? "low";
}
