import type { Frame } from "../../frame";

export const STOLEN_CREDENTIALS: Frame[] = [
  {
    headlines: [
      "{topic} Moves Man To Change 1 At End Of Password To 2",
      "After {topic}, Nation’s Passwords Advance By One",
      "{topic} Prompts Rollout Of Second Factor For Everyone Unimportant",
    ],
    excerpt: "He had been saving the 2 for an emergency.",
    prop: "the new password",
    lede: "Taking no chances after the {topic}, sales director {person} on {day} retired the password he uses for everything and replaced it with its successor.",
    quote: "“They’ll be expecting the 1,” said {surname}. “By the time they regroup, I’ll be on 3.”",
    escalation:
      "The new password meets every requirement at {company}, where a meter described it as strong. It honors a dog who has now protected 140 accounts without ever being good at it.",
    barb: "As an executive, he is excused from the second factor, which he found negative.",
    kicker: "He has changed it everywhere, so that they match.",
    take: "Password rules have taught a generation to count.",
  },
];
