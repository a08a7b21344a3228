import type { Frame } from "../../frame";

export const ESPIONAGE: Frame[] = [
  {
    headlines: [
      "After {topic}, Spy Assigned To Midsize Firm Begs For Transfer",
      "{topic} Draws Sympathy For Agent Who Must Read All The Slides",
      "{topic} Overlooks Spy Bored Senseless At Gasket Firm",
    ],
    excerpt: "He has sat through every all-hands since 2021.",
    prop: "the transfer request",
    lede: "As attention turned to the {topic}, a foreign agent who has spent four years inside the network of {company} asked {day} to be reassigned anywhere.",
    quote:
      "“I have read 90,000 presentations and I cannot tell my government what they make,” {said} {person}. “My superiors think ‘circle back’ is a code. They have a whole floor on it.”",
    escalation:
      "He is the only person to have read the strategy, and has twice had to stop himself from replying to all.",
    barb: "He believes that the chief executive may be working for his side already.",
    kicker: "His request was denied, pending alignment.",
    take: "The best defense of most corporate secrets is having to read them.",
  },
];
