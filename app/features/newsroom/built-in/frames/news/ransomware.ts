import type { Frame } from "../../frame";

export const RANSOMWARE: Frame[] = [
  {
    headlines: [
      "After {topic}, Firm Confirms Backups Perfect Unless Restored",
      "{topic} Leads Company To Its One Backup, A Shortcut",
      "{topic} Prompts Company To Meet Its Backups",
    ],
    excerpt: "The job has reported success every night.",
    prop: "the restore test",
    lede: "Unsettled by the {topic}, {company} tried restoring a backup {day} and recovered, in perfect condition, a shortcut to the files.",
    quote:
      "“It did seem quick,” {said} {person}, who has signed the nightly report since 2021. “Forty terabytes in a second. We put the vendor up for an award.”",
    escalation:
      "The shortcut is held in three copies on two continents, one inside a mountain, and is taken there weekly by armored car.",
    barb: "A test was proposed years ago, but executives feared it might find something.",
    kicker: "The company has updated its recovery plan to forbid further tests.",
    take: "Nobody wants backups; what they want is restores.",
  },
  {
    headlines: [
      "{topic} Leaves Executives Envious Of Gang’s Customer Service",
      "Firm Studying {topic} Asks Criminals Who Does Their Support",
      "{topic} Reveals Industry Where Someone Answers The Phone",
    ],
    excerpt: "A person replies in four minutes.",
    prop: "the benchmarking study",
    lede: "Managers at {company} who read the {piece} were disturbed {day} to learn that extortion gangs answer customer messages in four minutes, using a person.",
    quote:
      "“There’s one price, it’s on the first page, and when you’ve paid, it ends,” {said} {person}, head of subscriptions. “I don’t see how that’s a business.”",
    escalation:
      "The company’s own customers, shown both experiences without labels, identified the wrong one as the crime.",
    barb: "Leadership has asked only how the gangs get away with not offering a Premium tier.",
    kicker: "{surname} has applied for a job with one, and heard back the same day.",
    take: "Extortion is the last business that still needs you to get your problem solved.",
  },
  {
    headlines: [
      "{topic} Moves CEO To Vow He Will Never Pay Full Price",
      "Company’s Answer To {topic} Is Firm Refusal, Bitcoin Wallet",
      "After {topic}, Board Adopts Principle Good For Six Hours",
    ],
    excerpt: "The principle is expected to hold until lunch.",
    prop: "the pledge",
    lede: "Responding to the {topic}, the chief executive of {company} pledged {day} that he will never give in to criminals at the figure they first mention.",
    quote:
      "“There are lines we do not cross,” {said} {person}. “We have a firm in Delaware that crosses them, and it invoices us for data recovery.”",
    escalation:
      "The policy has been engraved in the lobby on a panel that slides. Staff have rehearsed standing firm and can now get through it in under ten minutes.",
    barb: "The sum set aside for surrender is nine times the one for defense.",
    kicker: "He added that any criminals listening should ask about net-60 terms.",
    take: "Every company refuses to negotiate, right up until it has someone to negotiate with.",
  },
  {
    headlines: [
      "{topic} Has Staff Quietly Hoping Gang Takes The Timesheet System",
      "After {topic}, Employees Draw Up List Of Systems They Could Spare",
      "{topic} Raises False Hopes Among Users Of Expense Portal",
    ],
    excerpt: "Someone has left it a note and a plate of cookies.",
    prop: "the wish list",
    lede: "Briefed on the {topic}, employees of {company} asked {day} whether, if it came to it, there would be any way of steering the attackers toward the timesheet system.",
    quote:
      "“Nobody wants a crime,” {said} {person} of Accounts. “I’m only saying that if someone has to go, it’s had a good long life and it logs me out every four minutes.”",
    escalation:
      "Experts doubt that it would help, as the system is already unreadable, locks people out of their own data and demands a large payment every year.",
    barb: "Its purchaser has never had to use it.",
    kicker: "A collection has been started in case the gang threatens to give it back.",
    take: "Some software can be improved by encrypting it.",
  },
  {
    headlines: [
      "{topic} Inspires Recovery Plan Stored On Server It Would Recover",
      "After {topic}, Company Puts Emergency Plan Somewhere Ransomware Can Find It",
      "{topic} Response Plan Begins With Logging In",
    ],
    excerpt: "Step one is to open the plan.",
    prop: "the recovery plan",
    lede: "{company} answered the {topic} on {day} with a complete plan for the loss of its network, available to all staff on the network.",
    quote:
      "“If email goes down, we’ll send an email,” {said} {person}, director of resilience. “Everyone’s phone number is in the directory, and the directory’s password is in the vault, and the vault texts the directory.”",
    escalation: "A printed copy was considered but conflicts with the paperless initiative.",
    barb: "Executives have their own plan, which is a different employer.",
    kicker:
      "The document has so far been opened by one reader, from abroad, who left some encouraging comments.",
    take: "Most disaster plans assume a disaster that leaves everything working.",
  },
];
