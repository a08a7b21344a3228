import type { Style } from "./style";

export const NOIR_CASE_NOTE: Style = {
  direction: "A private eye's case note: past tense, clipped, rain and bad coffee, with one long simile.",
  openers: [
    "It was raining in the data center.",
    "The case walked in at midnight.",
    "The file hit my desk like a dropped rack.",
    "Another night, another dead process.",
    "The coffee was cold. The trail was colder.",
    "A packet I know told me this.",
    "This town never patches.",
    "The note under my door said:",
  ],
  kickers: [
    "The logs had an alibi. They'd been rotated.",
    "I'd seen cleaner stories in a temp folder.",
    "Everybody had access. Nobody had seen a thing.",
    "The firewall said it was home all night. They always do.",
    "It smelled like a break-room fridge with a root password.",
    "I trust nobody. These days they sell that as an architecture.",
    "I leaned on the certificate. It expired before it could talk.",
    "I ran a trace. It died at the third hop, like my marriage.",
  ],
  byCategory: {
    breaches: [
      "The data left town on the 2:15 and didn't pack light.",
      "The bucket was open, like a diner with nothing left to lose.",
    ],
    ransomware: [
      "I asked to see the backups. The room went quiet.",
      "The note was polite. The expensive ones are.",
    ],
    ai: [
      "The machine confessed to everything. Some of it had happened.",
      "It had six fingers and an answer for everything.",
    ],
    government: [
      "City hall had a framework. City hall always has a framework.",
      "I followed the paper trail. It was all paper.",
    ],
    corporate: [
      "They needed a fall guy. They'd already ordered his business cards.",
      "The suits had accepted the risk. The risk kept the change.",
    ],
  },
};
