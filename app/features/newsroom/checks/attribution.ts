import { NAME } from "./real-names";

const SPEECH =
  "sa(?:id|ys?)|told|tells?|(?:announc|declar|promis|conced|assur|apologi[sz]|urg|advis|jok|tweet|stat)(?:ed|es)|admit(?:s|ted)|(?:confirm|explain|claim|insist|boast|warn|recommend|vow|remind|reveal)(?:s|ed)|brag(?:s|ged)|confess(?:es|ed)";
/** These report speech only beside quotation marks: "Cisco added a feature" quotes nobody. */
const SPEECH_BESIDE_QUOTES =
  "add(?:s|ed)|wr(?:ites|ote)|not(?:es|ed)|repl(?:ies|ied)|continued|asked|call(?:s|ed)|describe[sd]|post(?:s|ed)|(?:sigh|shrugg|laugh|whisper|mutter|shout|quipp|remark|comment|respond)ed";
const ROLE =
  "(?:spokes\\w+|representatives?|executives?|officials?|CEO|CTO|CFO|CIO|CISO|COO|chief(?: \\w+){0,3}|(?:vice )?president|VP|(?:co-?)?founder|chair\\w*|director|head|boss|engineers?|developers?|researchers?|analysts?|employees?|lawyers?|attorneys?|agents?|(?:product|program) manager|statement|press release|memo)";
/** Alone these may only describe something, as in "the GRU spying report". */
const MISCONDUCT_AFTER_A_VERB =
  "(?<=\\b(?:is|was|were|been|caught|of|with|to|committed) )(?:lying|covering up|bribing|stealing|spying|hiding|fraud|extortion|negligen\\w+)";
const MISCONDUCT = [
  "lie[ds]|cover(?:ed|s) up|st(?:ole|eals)|hid|hides|spie[ds]|forged",
  "(?:brib|embezzl|falsifi|fak|sabotag)(?:ed|es)|(?:defraud|launder|blackmail|extort|conceal|harass)(?:ed|e?s)",
  "knowingly|deliberately|intentionally|secretly|illegally|arrested|indicted|convicted|guilty|drunk",
  "s(?:old|ells) (?:\\w+['’]? ){0,2}(?:data|passwords|records|secrets)",
  MISCONDUCT_AFTER_A_VERB,
].join("|");

/** "Users of Outlook say" and "a man running Windows said" are not the name speaking. */
const AS_SUBJECT = `(?<!\\b(?:of|on|in|to|at|by|for|from|with|about|against|runs?|ran|uses?|used|bought|\\w{3,}ing) (?:the |an? |its |their )?)${NAME}`;
const ASIDE = "(?:, [^,]{1,80},| \\([^)]{1,60}\\))?";
const AUXILIARIES =
  "(?: (?:has|have|had|is|was|were|been|also|later|then|now|today|itself|\\w+ly|(?:on )?\\w+day)){0,3}";
const ITS_PEOPLE = `(?:${NAME}(?:['’]s)? (?:(?:senior|lead|top|own|security|chief|official) )*${ROLE}|${ROLE}(?: (?:of|for) \\w+(?: \\w+){0,2})? (?:at|of|for|with|from) (?:the )?${NAME}(?! (?:customer|user|shop|reseller|client)))(?!\\w)`;

function speakerPattern(verbs: string): RegExp {
  return new RegExp(
    [
      `${AS_SUBJECT}${ASIDE}${AUXILIARIES} (?:${verbs})\\b`,
      `(?:^|[,"”] ?)(?:${verbs}) (?:(?!that )[\\w.-]+ ){0,4}${AS_SUBJECT}(?=[,.;]|$| (?:in|on|at|of|with|from|during|who|while)\\b)`,
      `(?:according to|in the words of) (?:the )?${NAME}(?=[,.;:]|$)`,
      `^${NAME}: ["“]`,
    ].join("|"),
    "i",
  );
}

const REPORTED = speakerPattern(SPEECH);
const QUOTED = speakerPattern(`${SPEECH}|${SPEECH_BESIDE_QUOTES}`);
const REPRESENTED = new RegExp(ITS_PEOPLE, "i");
const ANY_SPEECH = new RegExp(`\\b(?:${SPEECH}|according to)\\b`, "i");
const ACCUSED = new RegExp(
  `(?:${AS_SUBJECT}|${ITS_PEOPLE})${ASIDE}${AUXILIARIES}(?: (?:caught|found|accused of|charged with|committed|admits to))? (${MISCONDUCT})\\b`,
  "i",
);

export function hasQuotation(sentence: string): boolean {
  return /["“”]|(?:^|\s)['‘]\w.*[,.]['’](?:\s|$)/.test(sentence);
}

/** The words that a sentence puts in the mouth of `NAME` or its staff, if it puts any there. */
export function speechOf(sentence: string): string | undefined {
  const isQuoted = hasQuotation(sentence);
  const speaker =
    (isQuoted ? QUOTED : REPORTED).exec(sentence) ??
    (isQuoted || ANY_SPEECH.test(sentence) ? REPRESENTED.exec(sentence) : null);
  if (!speaker) return;
  const [before, after] = [
    sentence.slice(0, speaker.index),
    sentence.slice(speaker.index + speaker[0].length),
  ];
  if (isQuoted)
    return /["“]([^"”]+)/.exec(sentence.replace(/^(?=[^"“]*(?:”|,"))/, "“"))?.[1] ?? before + after;
  const [clause = ""] = after.replace(/^,/, "").split(/[,;—]/);
  return clause.trim().split(" ").length > 2 ? clause : before + after;
}

/** The wrongdoing that a sentence lays at the door of `NAME`, if any. */
export function misconductOf(sentence: string): string | undefined {
  return ACCUSED.exec(sentence)?.[1];
}
