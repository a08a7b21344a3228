import type { StarterArticle } from "../starter-article";

export const log4j: StarterArticle = {
  title: "Company Finishes Searching For Log4j, Finds It In Tool Used To Search",
  author: "Desmond Patch",
  category: "breaches",
  coverVariant: 3,
  excerpt: "The logging library was asked to write something down and took it as an order.",
  content: `CLASSPATH, Ind. — Dunpatchin Insurance announced Friday that it had at last removed every vulnerable copy of Log4j from its network, then wrote that to a log, which opened a connection to Moldova.

For anyone who had a December in 2021: Log4j is a library that writes down what happened. It had one job, and a second job nobody knew about, which was doing whatever the thing it wrote down said.

Management asked me that first night whether we use Java. I said no. It was in the payroll system, the badge readers, the phones and the machine that makes the soup. It was in a file, inside a file, inside a file named no-log4j. I found a copy in a product whose vendor had sent us a signed letter saying it wasn’t there, and another in the thing that signed the letter.

I patched everything to 2.15. Then I patched everything to 2.16. I am told my sister’s wedding was lovely. Then I patched everything to 2.17.

The last copy turned up this week in the scanner we bought to find the others. It had been carrying the exploit from server to server for years, like a bee.

So that’s done. I went to close the ticket and found someone had restored a virtual machine from a template.`,
  satiricalTake: "The call is coming from inside the jar.",
  tags: ["log4shell", "dependencies", "java"],
  source: {
    title: "Log4j lets logged text run code",
    description:
      "Log4Shell, disclosed in December 2021, let anyone who could get a crafted string into a log make the Java library Log4j 2 load and run their code. The library was buried in a great many products, and further fixes followed the first.",
    outlet: "NVD",
    url: "https://nvd.nist.gov/vuln/detail/CVE-2021-44228",
    cveIds: ["CVE-2021-44228"],
  },
  realityCheck: {
    impact:
      "A user name or a request header could be enough to take over a server, including internal ones that only processed the text later. Many organisations could not tell where they ran the library.",
    securityLessons: [
      "You run your dependencies’ dependencies, including those nested in archives.",
      "Text in a log is untrusted input.",
      "Old images, templates and backups bring fixed flaws back.",
    ],
    preventionMeasures:
      "Move to a current Log4j release, and update the products that bundle it. Keep a software bill of materials, scan images and templates as well as running hosts, and block outbound connections that servers do not need.",
    playbook: null,
    stickerTags: [],
  },
};
