const TRACKING_FAMILY =
  /^(utm_\w*|(pk|mtm|piwik|matomo|hsa|ns|at|wt|oly|vero|gad)[_.]\w+|(fb|g|d|ms|y|tw|tt)cl(k?id))$/i;
const TRACKING_NAMES = new Set(
  `__twitter_impression _ga _gl _hsenc _hsmi cmpid gbraid guccounter igsh igshid li_fat_id mc_cid mc_eid mkt_tok
  ncid ocid rdt_cid ref_src ref_url sr_share srsltid wbraid xtor`.split(/\s+/),
);

/** Whether a query parameter of this name only says how the visitor came, on any site. */
export function isTrackingParameter(name: string): boolean {
  return TRACKING_FAMILY.test(name) || TRACKING_NAMES.has(name.toLowerCase());
}
