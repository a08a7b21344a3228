import type { Style } from "./style";

export const WIRE_BULLETIN: Style = {
  direction: "A wire bulletin: a slug in capitals, then flat, attributed sentences that never signal a joke.",
  openers: [
    "BULLETIN:",
    "URGENT:",
    "DEVELOPING:",
    "WIRE:",
    "NEWS ALERT:",
    "FIRST TAKE:",
    "ADVISORY:",
    "UPDATE 1:",
  ],
  kickers: [
    "A lesson was reported learned. It could not be independently verified.",
    "Officials said the matter was being taken seriously, but not where.",
    "This story will be updated, unlike the server.",
    "No further details were available, except to the attackers.",
    "A review is expected to conclude that there was a review.",
    "Experts described themselves as available for comment.",
    "CORRECTS earlier version, which said this was unprecedented.",
    "The logs did not respond to a request for comment.",
  ],
  byCategory: {
    breaches: [
      "A limited number of people were affected, the limit being the population.",
      "The data was said to be traveling and in good spirits.",
    ],
    ransomware: ["The backups were last seen in a slide deck.", "Both sides praised the payment portal."],
    ai: [
      "The model said it was certain, then apologized, then was certain.",
      "A human was in the loop, officials said, and efforts to free him continue.",
    ],
    government: [
      "A deadline has been set for the setting of a deadline.",
      "Guidance is expected shortly after it is needed.",
    ],
    corporate: [
      "Shares rose on the news, and on the absence of news.",
      "The risk has been accepted and starts Monday.",
    ],
  },
};
