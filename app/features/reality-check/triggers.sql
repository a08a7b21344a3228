CREATE TRIGGER reality_checks_insert_shows AFTER INSERT ON reality_checks
WHEN (SELECT status FROM articles WHERE key = new.article_key) = 'published' BEGIN
  UPDATE content_version SET version = version + 1;
END;
--> statement-breakpoint
CREATE TRIGGER reality_checks_update_shows AFTER UPDATE ON reality_checks
WHEN (SELECT status FROM articles WHERE key = new.article_key) = 'published' BEGIN
  UPDATE content_version SET version = version + 1;
END;
