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
