import type { Objection } from "../finding";
import { sentencesOf } from "../words";
import { type Copy, type Evidence, sourceText } from "./copy";

/** The trade borrows grim words for harmless things. These are struck out before the subjects are sought. */
const JARGON = new RegExp(
  [
    "child(?:ren)? (?:process|thread|node|element|theme|domain|window|frame|object|class|page|task|zone|item)\\w*",
    "parent[-/ ](?:and |or )?child",
    "child['’]s play",
    "script kid\\w*",
    "patient zero",
    "(?:screens?|pings?|packets?) of death",
    "death (?:of (?:the )?(?:password|perimeter|antivirus|vpn)s?|knell|spiral)",
    "war (?:room|game|stor|file|archive|driving|dial|chest)\\w*",
    "(?:bidding|turf|price|browser|talent|flame|tug[- ]of)[- ]wars?",
    "military[- ]grade",
    "(?:process|thread|service|server|daemon|connection|session|task|job|battery|project|feature)\\w* (?:\\w+ ){0,2}(?:killed|died|dies)",
  ].join("|"),
  "gi",
);

const SUBJECTS = {
  deaths:
    /\b(?:deaths?|died|dies|fatalit\w+|killed|killings|murder\w*|suicid\w+|homicide|manslaughter|funerals?|loss of life|(?:found|left \w+|people|shot) dead|mass shooting)\b/i,
  patients:
    /\b(?:patients?|hospitals?|hospices?|clinics?|ambulances?|health ?care|health (?:system|service|cent(?:er|re)|record|data|information)s?|medical|NHS|HIPAA|cancer|dialysis|fertility|pacemakers?|insulin|mental health|nursing homes?)\b/i,
  children:
    /\b(?:child(?:ren|care|hood)?|kids?|minors|teen(?:ager|age)?s?|pupils|toddlers?|infants?|bab(?:y|ies)|schoolchildren|school districts?|(?:elementary|primary|middle|high|public) schools?|K-12|daycare|kindergartens?|underage|CSAM)\b/i,
  abuse:
    /\b(?:(?:sexual|domestic|physical|elder|image-based) (?:abuse|violence|assault|exploitation)|abuse (?:victim|survivor|material|imager)\w*|sextortion|stalk(?:er|erware|ers|ing)|rape[ds]?|revenge porn|(?:human|sex) trafficking|torture[ds]?|forced labou?r|self-harm)\b/i,
  // Case matters: a WAR is a Java archive.
  war: /(?<!\.)\b(?:[Ww]ars?|[Ww]artime|[Ii]nvasion of (?!privacy)|[Aa]ir ?strikes?|[Mm]issiles?|[Bb]attlefield|[Tt]roops|[Ss]oldiers|[Gg]enocide|[Rr]efugees?|[Hh]ostages|[Tt]erroris[mt]s?|Gaza)\b/,
};

function subjectOf(text: string): string | undefined {
  const literal = text.replace(JARGON, " ");
  return Object.entries(SUBJECTS).find(([, pattern]) => pattern.test(literal))?.[0];
}

/** Whether a story involves deaths, patients, children, abuse or war. */
export function isSensitive(text: string): boolean {
  return subjectOf(text) !== undefined;
}

export function findSensitiveStory(_copy: Copy, { story }: Evidence): Objection[] {
  const passage = sentencesOf(sourceText(story)).find(isSensitive);
  if (!passage) return [];
  return [
    { passage, reason: `The story involves ${subjectOf(passage)}, so a person decides whether it runs.` },
  ];
}
