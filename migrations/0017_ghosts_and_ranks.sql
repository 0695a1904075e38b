-- The grids' ghosts have a new model. These puzzles keep their old ghosts, and players their ratings, until the
-- bot has redrawn them all. It then rates every closed day again.
CREATE TABLE outdated_ghosts (puzzle_id INTEGER PRIMARY KEY REFERENCES puzzles) STRICT;
INSERT INTO outdated_ghosts SELECT id FROM puzzles WHERE variant IN ('wordle', 'initiale') AND ghosts IS NOT NULL;

UPDATE ratings SET rank = CASE rank
    WHEN 'Passionné' THEN 'Bronze'
    WHEN 'Apprenti' THEN 'Argent'
    WHEN 'Compétent' THEN 'Or'
    WHEN 'Avancé' THEN 'Platine'
    WHEN 'Expert' THEN 'Diamant'
    ELSE rank
END;
