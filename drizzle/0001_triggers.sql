INSERT INTO content_version (id, version) VALUES (1, 1);
--> statement-breakpoint
CREATE TRIGGER articles_insert_shows AFTER INSERT ON articles WHEN new.status = 'published' BEGIN
  UPDATE content_version SET version = version + 1;
END;
--> statement-breakpoint
-- Counts change all the time, and cached pages catch up with them as they expire.
CREATE TRIGGER articles_update_shows AFTER UPDATE ON articles
WHEN 'published' IN (old.status, new.status) AND old.views = new.views AND old.clicks = new.clicks BEGIN
  UPDATE content_version SET version = version + 1;
END;
--> statement-breakpoint
CREATE TRIGGER articles_delete_shows AFTER DELETE ON articles WHEN old.status = 'published' BEGIN
  UPDATE content_version SET version = version + 1;
END;
--> statement-breakpoint
CREATE TRIGGER articles_insert_cves AFTER INSERT ON articles BEGIN
  INSERT INTO article_cves (article_id, cve_id)
  SELECT DISTINCT new.id, cve.value FROM json_each(new.sources) AS source, json_each(source.value, '$.cveIds') AS cve;
END;
--> statement-breakpoint
-- Here because drizzle-kit cannot write an index on this expression.
CREATE INDEX articles_recent ON articles (deleted_at, coalesce(published_at, created_at), id, status, slug, title);
--> statement-breakpoint
CREATE VIRTUAL TABLE article_search USING fts5(
  title, content, author, content = 'articles', content_rowid = 'id', tokenize = 'trigram', columnsize = 0
);
--> statement-breakpoint
CREATE TRIGGER articles_insert_search AFTER INSERT ON articles BEGIN
  INSERT INTO article_search (rowid, title, content, author) VALUES (new.id, new.title, new.content, new.author);
END;
--> statement-breakpoint
CREATE TRIGGER articles_update_search AFTER UPDATE OF title, content, author ON articles BEGIN
  INSERT INTO article_search (article_search, rowid, title, content, author)
  VALUES ('delete', old.id, old.title, old.content, old.author);
  INSERT INTO article_search (rowid, title, content, author) VALUES (new.id, new.title, new.content, new.author);
END;
--> statement-breakpoint
CREATE TRIGGER articles_delete_search AFTER DELETE ON articles BEGIN
  INSERT INTO article_search (article_search, rowid, title, content, author)
  VALUES ('delete', old.id, old.title, old.content, old.author);
END;
--> statement-breakpoint
CREATE TRIGGER articles_unpublish AFTER UPDATE OF published_at ON articles
WHEN old.published_at IS NOT NULL AND new.published_at IS NULL BEGIN
  UPDATE articles SET was_published = true WHERE id = new.id;
END;
--> statement-breakpoint
CREATE TRIGGER hub_listings_insert_shows AFTER INSERT ON hub_listings BEGIN
  UPDATE content_version SET version = version + 1;
END;
--> statement-breakpoint
CREATE TRIGGER hub_listings_update_shows AFTER UPDATE ON hub_listings BEGIN
  UPDATE content_version SET version = version + 1;
END;
--> statement-breakpoint
CREATE TRIGGER hub_listings_delete_shows AFTER DELETE ON hub_listings BEGIN
  UPDATE content_version SET version = version + 1;
END;
--> statement-breakpoint
INSERT INTO hub_listings (kind, title, description, active_count, day, is_sample) VALUES
  ('forum', 'Incident Response', 'What happened, what you did, and what you told the board.', 12, NULL, true),
  ('forum', 'Vulnerability Management', 'Which of the four thousand criticals to patch first.', 8, NULL, true),
  ('forum', 'Security Careers', 'Entry-level roles, ten years of experience required.', 15, NULL, true),
  ('ama', 'The First Hour of a Ransomware Incident', 'With an incident responder.', NULL, date('now', '+14 days'), true),
  ('ama', 'Moving a Whole Company to Passkeys', 'With an identity engineer.', NULL, date('now', '+28 days'), true);
--> statement-breakpoint
CREATE TRIGGER editions_insert_shows AFTER INSERT ON editions BEGIN
  UPDATE content_version SET version = version + 1;
END;
--> statement-breakpoint
CREATE TRIGGER editions_update_shows AFTER UPDATE OF status, article_ids ON editions BEGIN
  UPDATE content_version SET version = version + 1;
END;
--> statement-breakpoint
CREATE TRIGGER scheduled_posts_follow_draft AFTER UPDATE OF article_id ON assignments
WHEN new.article_id IS NOT NULL BEGIN
  UPDATE scheduled_posts SET article_id = new.article_id, assignment_id = NULL WHERE assignment_id = new.id;
END;
--> statement-breakpoint
-- A draft that comes back from the trash must not go out on a date that everyone has forgotten.
CREATE TRIGGER scheduled_posts_drop_trashed AFTER UPDATE OF deleted_at ON articles
WHEN new.deleted_at IS NOT NULL BEGIN
  DELETE FROM scheduled_posts WHERE article_id = new.id AND published_at IS NULL;
END;
--> statement-breakpoint
CREATE TRIGGER reality_checks_insert_shows AFTER INSERT ON reality_checks
WHEN (SELECT status FROM articles WHERE key = new.article_key) = 'published' BEGIN
  UPDATE content_version SET version = version + 1;
END;
--> statement-breakpoint
CREATE TRIGGER reality_checks_update_shows AFTER UPDATE ON reality_checks
WHEN (SELECT status FROM articles WHERE key = new.article_key) = 'published' BEGIN
  UPDATE content_version SET version = version + 1;
END;
--> statement-breakpoint
CREATE TRIGGER settings_insert_shows AFTER INSERT ON settings BEGIN
  UPDATE content_version SET version = version + 1;
END;
--> statement-breakpoint
CREATE TRIGGER settings_update_shows AFTER UPDATE ON settings BEGIN
  UPDATE content_version SET version = version + 1;
END;
--> statement-breakpoint
CREATE TRIGGER settings_delete_shows AFTER DELETE ON settings BEGIN
  UPDATE content_version SET version = version + 1;
END;
--> statement-breakpoint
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
--> statement-breakpoint
CREATE TRIGGER campaigns_insert_shows AFTER INSERT ON campaigns BEGIN
  UPDATE content_version SET version = version + 1;
END;
--> statement-breakpoint
CREATE TRIGGER campaigns_update_shows AFTER UPDATE ON campaigns BEGIN
  UPDATE content_version SET version = version + 1;
END;
--> statement-breakpoint
CREATE TRIGGER campaigns_delete_shows AFTER DELETE ON campaigns BEGIN
  UPDATE content_version SET version = version + 1;
END;
--> statement-breakpoint
CREATE TRIGGER sponsors_rename_shows AFTER UPDATE OF name ON sponsors BEGIN
  UPDATE content_version SET version = version + 1;
END;
--> statement-breakpoint
-- Images are pruned when no article uses them. This passes over the ones that a campaign uses.
CREATE TRIGGER images_kept_for_campaigns BEFORE DELETE ON images
WHEN EXISTS (SELECT 1 FROM campaigns WHERE image_id = old.id) BEGIN
  SELECT RAISE(IGNORE);
END;
--> statement-breakpoint
CREATE TRIGGER writers_insert_shows AFTER INSERT ON writers BEGIN
  UPDATE content_version SET version = version + 1;
END;
--> statement-breakpoint
CREATE TRIGGER writers_update_shows AFTER UPDATE ON writers BEGIN
  UPDATE content_version SET version = version + 1;
END;
--> statement-breakpoint
CREATE TRIGGER writers_delete_shows AFTER DELETE ON writers BEGIN
  UPDATE content_version SET version = version + 1;
END;
