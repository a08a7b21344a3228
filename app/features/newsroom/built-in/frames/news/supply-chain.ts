import type { Frame } from "../../frame";

export const SUPPLY_CHAIN: Frame[] = [
  {
    headlines: [
      "{topic} Prompts Developer To Meet His 1,400 Dependencies",
      "After {topic}, Company Learns Its Product Is 99% Strangers",
      "{topic} Leads Firm To Volunteer In Nebraska It Has Never Paid",
    ],
    excerpt: "He had only wanted to center a button.",
    prop: "the dependency list",
    lede: "Prompted by the {topic} to look at what he had installed, developer {person} discovered {day} that his login page is the work of 1,400 strangers, one of whom goes by “fartlord.”",
    quote: "“I’d never take a sandwich from these people,” said {surname}. “But it had a lot of stars.”",
    escalation:
      "The whole of {company} turns out to rest on eleven lines kept up by a man who has been asking for help since 2019.",
    barb: "The company, worth $3 billion, has sent him a questionnaire.",
    kicker: "{surname} has installed a tool to check the packages, which added 600.",
    take: "Modern software is a potluck at which nobody knows who brought what.",
  },
];
