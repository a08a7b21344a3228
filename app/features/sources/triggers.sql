CREATE VIRTUAL TABLE cves_search USING fts5(id, description, content = 'cves', content_rowid = 'serial', tokenize = 'trigram');
--> statement-breakpoint
CREATE TRIGGER cves_search_insert AFTER INSERT ON cves BEGIN
  INSERT INTO cves_search (rowid, id, description) VALUES (new.serial, new.id, new.description);
END;
--> statement-breakpoint
CREATE TRIGGER cves_search_delete AFTER DELETE ON cves BEGIN
  INSERT INTO cves_search (cves_search, rowid, id, description) VALUES ('delete', old.serial, old.id, old.description);
END;
--> statement-breakpoint
CREATE TRIGGER cves_search_update AFTER UPDATE OF description ON cves WHEN new.description <> old.description BEGIN
  INSERT INTO cves_search (cves_search, rowid, id, description) VALUES ('delete', old.serial, old.id, old.description);
  INSERT INTO cves_search (rowid, id, description) VALUES (new.serial, new.id, new.description);
END;
--> statement-breakpoint
CREATE TRIGGER cves_content_version AFTER UPDATE OF severity, rejected, known_exploited, ransomware_use ON cves
WHEN new.severity IS NOT old.severity OR new.rejected <> old.rejected
  OR new.known_exploited <> old.known_exploited OR new.ransomware_use <> old.ransomware_use
BEGIN
  UPDATE content_version SET version = version + 1;
END;
--> statement-breakpoint
INSERT INTO cve_services (name) VALUES ('NVD'), ('KEV'), ('EPSS');
--> statement-breakpoint
-- Once a sync, and not once a record, or a long import would keep the page cache empty.
CREATE TRIGGER cve_services_sync_shows AFTER UPDATE OF succeeded_at ON cve_services WHEN new.name <> 'EPSS' BEGIN
  UPDATE content_version SET version = version + 1;
END;
--> statement-breakpoint
CREATE TRIGGER headlines_insert_shows AFTER INSERT ON headlines BEGIN
  UPDATE content_version SET version = version + 1;
END;
--> statement-breakpoint
CREATE TRIGGER headlines_delete_shows AFTER DELETE ON headlines BEGIN
  UPDATE content_version SET version = version + 1;
END;
