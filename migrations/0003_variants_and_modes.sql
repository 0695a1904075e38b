-- A variant is what is played, a mode says on what terms, and a discipline is what a Rating is for.

ALTER TABLE puzzles RENAME COLUMN kind TO variant;
ALTER TABLE games RENAME COLUMN kind TO variant;
ALTER TABLE streaks RENAME COLUMN kind TO variant;
ALTER TABLE rating_progress RENAME COLUMN game TO discipline;
ALTER TABLE ratings RENAME COLUMN game TO discipline;
ALTER TABLE rating_history RENAME COLUMN game TO discipline;

ALTER TABLE games ADD COLUMN mode TEXT NOT NULL DEFAULT '';
-- A JSON object: the fields of the variant's setup.
ALTER TABLE games ADD COLUMN setup TEXT NOT NULL DEFAULT '';

UPDATE games SET
    mode = CASE
        WHEN variant = 'course' THEN 'weekly'
        WHEN puzzle_id IS NOT NULL THEN 'daily'
        WHEN community_id IS NOT NULL THEN 'shared'
        ELSE 'free'
    END,
    setup = CASE variant
        WHEN 'wordle' THEN json_object('word', answer, 'hard', json(iif(hard, 'true', 'false')))
        -- json_object alone would keep only 15 digits of the number.
        WHEN 'hangman' THEN json_object(
            'word', answer, 'given', given, 'lives', lives, 'level', level,
            'toughness', json(iif(challenge IS NULL, 'null', printf('%!.17g', challenge))))
        WHEN 'course' THEN json_object('words', json('["' || replace(answer, ' ', '","') || '"]'))
        WHEN 'duel' THEN json_object('length', length(answer))
    END;

ALTER TABLE games DROP COLUMN answer;
ALTER TABLE games DROP COLUMN hard;
ALTER TABLE games DROP COLUMN given;
ALTER TABLE games DROP COLUMN lives;
ALTER TABLE games DROP COLUMN level;
ALTER TABLE games DROP COLUMN challenge;

DROP INDEX rated_games_running;
CREATE INDEX rated_games_running ON games (player_id) WHERE outcome IS NULL AND mode IN ('daily', 'weekly');
