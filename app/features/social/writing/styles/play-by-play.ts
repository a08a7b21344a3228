import type { Style } from "./style";

export const PLAY_BY_PLAY: Style = {
  direction:
    "A sports commentator in full cry: live, breathless, with replays, records and a pointless statistic.",
  openers: [
    "OH, YOU HATE TO SEE IT!",
    "AND WE'RE LIVE!",
    "UNBELIEVABLE SCENES!",
    "FLAG ON THE PLAY!",
    "DOWN THEY GO!",
    "STRAIGHT UP THE MIDDLE!",
    "FOLKS, STAY ON YOUR FEET!",
    "WHAT A TIME TO DO IT!",
  ],
  kickers: [
    "Let's go to the replay. I'm told logging was off!",
    "The defense is in depth, folks. About a mile back!",
    "That's a league record, and it's only Tuesday!",
    "You can't coach that. They tried, it was a 20-minute video!",
    "The blue team is 0 for 12 against things that happen on weekends!",
    "They left it all out there. Publicly readable!",
    "We're going to overtime, and it is UNPAID!",
    "The intern is warming up to take the blame!",
  ],
  byCategory: {
    breaches: ["That data is going, going, GONE!", "Free credit monitoring for everyone in the stands!"],
    ransomware: [
      "They're calling for the backup, and the bench is EMPTY!",
      "A record transfer fee, and it's for their own files!",
    ],
    ai: [
      "The rookie says it scored, and cites three games that never happened!",
      "Wrong end of the field, but what CONFIDENCE!",
    ],
    government: [
      "The referee will have a ruling in three to five years!",
      "A strongly worded whistle from the officials!",
    ],
    corporate: [
      "The front office has full confidence in the CISO, so that's him gone!",
      "They're calling it a rebuilding quarter!",
    ],
  },
};
