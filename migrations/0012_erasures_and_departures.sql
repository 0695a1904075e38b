-- It also fired for cards that were posted under the group's new id.
DROP TRIGGER cards_stay_in_the_old_group;
