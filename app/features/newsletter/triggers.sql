CREATE TRIGGER editions_insert_shows AFTER INSERT ON editions BEGIN
  UPDATE content_version SET version = version + 1;
END;
--> statement-breakpoint
CREATE TRIGGER editions_update_shows AFTER UPDATE OF status, article_ids ON editions BEGIN
  UPDATE content_version SET version = version + 1;
END;
