import type { Frame } from "../../frame";

export const DATA_BREACH: Frame[] = [
  {
    headlines: [
      "{topic} Spurs Company To Write Its Own Apology Ahead Of Time",
      "After {topic}, Firm Fully Prepared To Be Sorry",
      "{topic} Prompts Record Investment In Word ‘Recently’",
    ],
    excerpt: "Only the number has been left blank.",
    prop: "the apology",
    lede: "Determined to learn from the {topic}, {company} said {day} that it has cut the time it would need to be deeply sorry to under an hour.",
    quote:
      "“We used to take security seriously only after the fact,” {said} {person}, head of communications. “Now we have it taken seriously in advance and kept in a folder.”",
    escalation:
      "The letter is tested quarterly, exists in eleven languages and fails over to a second letter in Virginia.",
    barb: "It is the only company document that has been encrypted.",
    kicker: "Asked about preventing a breach, {surname} said it would be a shame after all this work.",
    take: "The best-rehearsed part of incident response is the regret.",
  },
  {
    headlines: [
      "{topic} Reminds Company It Has Customer Data It Has Never Once Used",
      "After {topic}, Firm Asks Why Its Toaster App Holds Passport Numbers",
      "{topic} Fails To Persuade Company To Delete Anything",
    ],
    excerpt: "It might come in handy for someone.",
    prop: "the data hoard",
    lede: "A review prompted by the {topic} found {day} that {company} holds 19 years of customers’ birthdays, addresses and mothers’ maiden names, for a newsletter it never launched.",
    quote:
      "“You never know when it might be valuable to somebody,” {said} {person}, the chief data officer. “We get a lot of interest overnight.”",
    escalation:
      "Organizers asked him to hold each database and consider whether it served a purpose. He became tearful over a table of fax numbers and was allowed to keep everything.",
    barb: "Storage costs the company pennies, and the rest is borne by the people in it.",
    kicker: "He has agreed to delete one file, once it has been copied.",
    take: "Data is the new oil, in that it is mostly noticed when spilled.",
  },
  {
    headlines: [
      "{topic} Leads Company To Designate Intern In Advance",
      "After {topic}, Board Fills Vacant Post Of Person Responsible",
      "{topic} Exposes Dangerous Shortage Of Junior Staff To Blame",
    ],
    excerpt: "The position is unpaid but offers exposure.",
    prop: "the internship",
    lede: "Realizing from the {topic} that it would have no one to blame in a crisis, {company} on {day} hired an intern and gave him a password.",
    quote:
      "“It’s a real gap in our defenses,” {said} {person}, the general counsel. “If something happened today, it could go all the way up to someone who made a decision.”",
    escalation:
      "The intern has been photographed near the servers and named in the minutes of meetings dating back to his infancy.",
    barb: "Directors called it the first security investment whose return they could follow.",
    kicker: "A second intern is kept at another site, for redundancy.",
    take: "Accountability flows downhill until it reaches someone without a lawyer.",
  },
  {
    headlines: [
      "Firm Slips Own Bad News Out Behind {topic}",
      "{topic} Provides Cover For Eleven Smaller Announcements",
      "{topic} Offers Other Firm Perfect Day To Confess",
    ],
    excerpt: "Conditions are described as ideal.",
    prop: "the timing",
    lede: "Seeing that reporters were busy with the {topic}, {company} moved quickly {day} to have recently become aware of something from last March.",
    quote:
      "“You wait months for cover like this,” {said} {person}, who times the firm’s disclosures from a small hut. “We had been holding out for a royal wedding.”",
    escalation:
      "The notice was issued at 5:58 p.m. under the heading “Updates To Our Commitment,” in gray, as a picture.",
    barb: "It is the fastest that leadership has ever responded to a security incident, albeit someone else’s.",
    kicker: "It went unread, as eleven other companies had had the same idea.",
    take: "Disclosure happens without undue delay, as soon as something bigger does.",
  },
];
