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
