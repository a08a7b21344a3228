-- A poll raises the content version once, when it ends. Once a row kept the page cache empty throughout.
DROP TRIGGER headlines_insert_shows;
