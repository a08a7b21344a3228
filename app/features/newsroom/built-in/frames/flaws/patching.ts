import type { Frame } from "../../frame";

export const PATCHING: Frame[] = [
  {
    headlines: [
      "Urgent {product} Patch Scheduled For First Available Decade",
      "Company Finds Window For {product} Patch In Spring Of 2041",
      "{product} Fix Penciled In Behind Retirement Of Everyone Involved",
    ],
    excerpt: "The date is said to work for everyone except Finance.",
    prop: "the maintenance window",
    lede: "Calling the matter too serious to wait, {company} announced {day} that it will install the {product} patch in the first maintenance window acceptable to all departments, a Sunday morning in 2041.",
    quote:
      "“We looked at the 2030s, but Sales has a thing,” {said} {person}, who chairs the change board. “I want to thank everyone for being so flexible.”",
    escalation:
      "The 20-minute outage will be carried out by an engineer who is currently in the fourth grade. Staff have been asked to save their work by 2040, and a reminder will go out each morning until then.",
    barb: "The chief executive’s own request, for a larger monitor, was completed during the meeting.",
    kicker: "At press time, Finance had noticed that the date falls near quarter end.",
    take: "Everyone agrees that patching is urgent, just never on any particular day.",
  },
  {
    headlines: [
      "Man Enters Ninth Year Of Being Reminded About {product} Tomorrow",
      "{product} Update Prompt Now Man’s Longest Relationship",
      "Man, {product} Reminder Agree To Keep Things Casual",
    ],
    excerpt: "Friends say the two have an understanding.",
    prop: "the reminder",
    lede: "Local account manager {person} marked nine years {day} of asking to be reminded tomorrow about a {product} update, making it the longest commitment of his adult life.",
    quote:
      "“It’s there every morning, it asks for very little, and it never brings up yesterday,” said {surname}. “I do intend to install it. I’m just not in a place right now where I can close my tabs.”",
    escalation:
      "The reminder has stayed with him through two apartments and a divorce. It briefly tried offering a choice of “Tonight” in 2022, which he felt was moving too fast, and the two did not speak for four hours.",
    barb: "His employer, which could force the update at any time, is waiting until the vice presidents are ready.",
    kicker:
      "Reached for comment on whether he would ever settle down and restart, {surname} asked to be contacted tomorrow.",
    take: "The most widely deployed security policy in the world is a button marked Later.",
  },
  {
    headlines: [
      "Company Fixes {product} Flaw By Changing Cell To Green",
      "{product} Risk Eliminated In Daring Overnight Spreadsheet Edit",
      "Engineers Close {product} Hole Using Fill Color",
    ],
    excerpt: "The repair required no downtime.",
    prop: "the green cell",
    lede: "Following a tense all-night effort, {company} confirmed {day} that it has fully resolved its exposure to the {product} flaw by selecting cell F14 and making it green.",
    quote:
      "“It had been red for some time, and people were starting to ask about it,” {said} {person}, director of risk. “We tried amber as a temporary mitigation, but we wanted to get at the root cause.”",
    escalation:
      "The change was tested on a copy of the spreadsheet before being rolled out to the real one. The affected servers were not disturbed at any point and continue to serve customers, along with anyone else.",
    barb: "The board, which has never been shown anything but the spreadsheet, believes that it is the company.",
    kicker: "Engineers are now investigating a more permanent fix, in which the row is hidden.",
    take: "A dashboard is the only system that most companies know how to patch.",
  },
];
