"""Companions keep every part of the contract that is not about a deal, cards or a coach."""

import pytest

from games import COMPANION_IDS, load_game
from tests.contract import test_boards, test_page_ids, test_rules, test_table, test_wording


@pytest.fixture(params=COMPANION_IDS)
def game(request):
    return load_game(request.param)


test_boards_can_be_drawn = test_boards.test_boards_are_square_small_and_repeatable
test_replays_can_be_drawn = test_boards.test_a_replay_can_draw_the_start_of_any_step
test_page_ids_are_distinct = test_page_ids.test_ids_are_distinct_and_no_released_one_is_lost
test_random_play = test_rules.test_random_play_ends_without_error
test_counts = test_rules.test_pieces_are_conserved
test_prompts = test_rules.test_prompts_are_well_formed
test_saving = test_rules.test_saving_and_loading_at_every_prompt_gives_the_same_game
test_seeds = test_rules.test_the_same_seed_and_answers_give_the_same_game
test_undo = test_rules.test_undo_restores_exactly
test_step_size = test_rules.test_a_stored_step_is_small
test_messages = test_table.test_every_message_fits_and_every_option_can_be_pressed_and_typed
test_settings = test_wording.test_settings_fit_the_set_up_message
test_words = test_wording.test_every_position_can_be_put_into_words
