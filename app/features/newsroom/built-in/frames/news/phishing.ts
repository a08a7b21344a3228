import type { Frame } from "../../frame";

export const PHISHING: Frame[] = [
  {
    headlines: [
      "After {topic}, Company Warns Of Urgent Links In Urgent Link",
      "Warning About {topic} Reported As Phishing By Entire Staff",
      "{topic} Leaves Staff Unable To Rule Out HR",
    ],
    excerpt: "It came from an outside address and threatened consequences.",
    prop: "the warning email",
    lede: "{company} responded to the {topic} on {day} with an urgent, unsigned message from an unfamiliar domain, ordering staff to click a link and log in to learn about such messages.",
    quote:
      "“Nine hundred people reported it, which is very disappointing,” {said} {person} of Human Resources. “It clearly said ‘Dear Employee.’”",
    escalation:
      "Staff say they can usually spot the criminals’ emails, which are better written and take an interest in them.",
    barb: "The one promising a raise fooled nobody.",
    kicker: "All 900 have been enrolled in training, by link.",
    take: "Phishing works because it looks like work.",
  },
];
