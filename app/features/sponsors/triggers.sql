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
