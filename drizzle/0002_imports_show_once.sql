-- A feed poll and a CVE refresh each raise the content version once, when they end, so that readers do not
-- meet an empty page cache throughout.
DROP TRIGGER headlines_insert_shows;
--> statement-breakpoint
DROP TRIGGER cve_services_sync_shows;
--> statement-breakpoint
DROP TRIGGER cves_content_version;
