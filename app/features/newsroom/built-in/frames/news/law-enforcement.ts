import type { Frame } from "../../frame";

export const LAW_ENFORCEMENT: Frame[] = [
  {
    headlines: [
      "{topic} Forces Cybercriminals To Spend Whole Afternoon On New Logo",
      "After {topic}, Unrelated Gang Announces It Is Now Different Gang",
      "{topic} Sends Underworld Into Rebrand",
    ],
    excerpt: "The new name is the old one with a 2.",
    prop: "the rebrand",
    lede: "Rattled by the {topic}, an unconnected cybercrime gang announced {day} that it has disbanded forever and will reopen on Thursday in teal.",
    quote:
      "“We’re an entirely new organization with 15 years of experience,” {said} {person}, its spokesman. “Existing extortions will be honored.”",
    escalation:
      "The gang considered going straight, but members who had worked in software sales refused to return to that life.",
    barb: "It got the idea from a telephone company.",
    kicker: "Customers are asked to update their bookmarks.",
    take: "Crime learned from business that a new name is cheaper than a new leaf.",
  },
  {
    headlines: [
      "{topic} Reminds Criminal Mastermind To Stop Using Own Birthday In Alias",
      "After {topic}, Untraceable Hacker Reviews Photos Of Self With Cash",
      "{topic} Worries Man Who Registered Crime Forum With Personal Email",
    ],
    excerpt: "He had wanted the loyalty points.",
    prop: "the alias",
    lede: "The {topic} has prompted a cybercriminal known only as {person}, which is his name, to review his precautions, he said {day} from a tagged location.",
    quote: "“I route everything through nine countries,” said {surname}. “Then I order the pizza.”",
    escalation:
      "An audit found that his secret identity shares a password, a profile picture and a wedding registry with his public one. He has accepted the risk.",
    barb: "He is thought to be qualified for a board seat.",
    kicker: "He has scheduled the fixes for next quarter, with good behavior.",
    take: "Nobody follows security advice, including the people it is about.",
  },
];
