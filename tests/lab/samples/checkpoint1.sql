PRAGMA user_version = 1;
CREATE TABLE batches (
    series TEXT, start INTEGER, stop INTEGER, rows BLOB, stops BLOB,
    PRIMARY KEY (series, start, stop)
);
INSERT INTO batches VALUES ('sample', 0, 1, X'789c2bca2f2f0600047a01cc', X'789c2b2ec92f28060006b4023a');
