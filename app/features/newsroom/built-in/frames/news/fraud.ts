import type { Frame } from "../../frame";

export const FRAUD: Frame[] = [
  {
    headlines: [
      "{topic} Leaves Bank Unsure How To Prove It Is Not The Scam",
      "After {topic}, Bank Calls From Hidden Number To Warn Of Hidden Numbers",
      "{topic} Ends In Standoff Between Woman, Her Actual Bank",
    ],
    excerpt: "Neither will give a date of birth first.",
    prop: "the phone call",
    lede: "Following the {topic}, a bank rang customer {person} from a withheld number {day} to warn her never to give details to callers, once she had confirmed some details.",
    quote:
      "“I said, you first,” said {surname}. “He said he couldn’t, for security. We’ve been on since nine.”",
    escalation: "The two have so far exchanged one letter of a maiden name each, through an intermediary.",
    barb: "The bank considers either outcome to be her fault.",
    kicker: "A scammer on the other line has offered to mediate.",
    take: "Scammers did not invent the script; they were customers too.",
  },
];
