import type { Frame } from "../../frame";

export const OUTAGE: Frame[] = [
  {
    headlines: [
      "{topic} Prompts Company To Make Sure Status Page Can Never Go Red",
      "After {topic}, Firm Invests Heavily In Word ‘Degraded’",
      "{topic} Inspires Status Page That Is Just A Picture",
    ],
    excerpt: "It is now a photograph.",
    prop: "the status page",
    lede: "Vowing to avoid anything like the {topic}, {company} on {day} replaced its status page with a photograph of its status page.",
    quote:
      "“Customers want consistency,” {said} {person}, head of reliability. “We’ve had a green light through two floods.”",
    escalation:
      "Should everything stop, the company will say that a subset of users may be seeing elevated nothing.",
    barb: "Refunds are calculated from the photograph.",
    kicker: "The page has since gone down, and is listed as operational.",
    take: "The most reliable part of any service is the page saying so.",
  },
];
