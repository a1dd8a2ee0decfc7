"""What each kind of caller gets from each route."""

from tests.support.apps import ASKED
from tests.support.pushes import Device

WEBHOOK = {"url": "http://127.0.0.1/never-called"}

SUBSCRIPTION = Device(WEBHOOK["url"]).subscription

EVERYBODY, SIGNED_IN = (200,) * 5, (401, 200, 401, 200, 200)
READER, PLAYER = (404, 404, 200, 200, 200), (401, 404, 401, 403, 200)


def signed_in(status):
    return 401, status, 401, status, status


def insider(status):
    return 401, 404, 401, 404, status


# endpoint: the body, the scope that it needs, and the statuses for no token and a stranger in a private game, for the
# same in a public game, and for a player. What else a path names is the player's, who leads the club.
# An app's token must get what the player's of that scope gets.
TABLE = {
    "sign_up": ({"name": "Di"}, None, (201,) * 5),
    "sign_in": ({"recovery_code": "WRONG"}, None, (401,) * 5),
    "get_me": (None, "read", SIGNED_IN),
    "update_me": ({"name": "Di"}, "account", SIGNED_IN),
    "delete_me": (None, "account", (401, 204, 401, 401, 204)),
    "get_my_results": (None, "read", SIGNED_IN),
    "export_me": (None, "account", SIGNED_IN),
    "start_vacation": (None, "play", SIGNED_IN),
    "end_vacation": (None, "play", SIGNED_IN),
    "replace_recovery_code": (None, "account", signed_in(201)),
    "create_link_code": ({}, "account", signed_in(201)),
    "revoke_link_codes": (None, "account", signed_in(204)),
    "create_token": ({}, "account", signed_in(201)),
    "list_tokens": (None, "account", SIGNED_IN),
    "rename_token": ({"name": "Phone"}, "account", insider(204)),
    "revoke_token": (None, "account", insider(204)),
    "list_my_events": (None, "read", SIGNED_IN),
    "watch": ({"resources": [{"path": "/v1/me"}]}, None, EVERYBODY),
    "stream_my_events": (None, "read", SIGNED_IN),
    "create_webhook": (WEBHOOK, "play", signed_in(201)),
    "list_webhooks": (None, "play", SIGNED_IN),
    "delete_webhook": (None, "play", insider(204)),
    "list_deliveries": (None, "play", insider(200)),
    "get_push_key": (None, None, EVERYBODY),
    "subscribe_to_push": (SUBSCRIPTION, "play", signed_in(201)),
    "list_push_subscriptions": (None, "play", SIGNED_IN),
    "delete_push_subscription": (None, "play", insider(204)),
    "get_oauth_metadata": (None, None, EVERYBODY),
    "ask_for_consent": (None, None, (422,) * 5),
    "authorize_app": (ASKED, "account", signed_in(201)),
    "exchange_code": ({}, None, (400,) * 5),
    "share_game": (None, "play", (*PLAYER[:4], 201)),
    "list_shares": (None, "read", PLAYER),
    "revoke_share": (None, "play", (*PLAYER[:4], 204)),
    "watch_game": (None, None, (404,) * 5),
    "set_email": ({"email": "bo@example.org"}, "account", signed_in(409)),
    "remove_email": (None, "account", signed_in(204)),
    "send_sign_in_mail": ({"email": "bo@example.org"}, None, (202,) * 5),
    "show_confirmation": (None, None, EVERYBODY),
    "confirm_email": (None, None, (404,) * 5),
    "show_unsubscription": (None, None, EVERYBODY),
    "unsubscribe": (None, None, (404,) * 5),
    "list_my_games": (None, "read", SIGNED_IN),
    "download_my_records": (None, "read", SIGNED_IN),
    "get_rules": (None, None, EVERYBODY),
    "get_llms_txt": (None, None, EVERYBODY),
    "list_my_invitations": (None, "read", SIGNED_IN),
    "list_public_games": (None, None, EVERYBODY),
    "list_boards": (None, None, EVERYBODY),
    "check_board": ({"rows": []}, None, EVERYBODY),
    "create_game": ({}, "play", signed_in(201)),
    "get_invite": (None, None, EVERYBODY),
    "join_game": ({}, "play", (401, 403, 401, 409, 409)),
    "join_by_invite": ({"starts": ["b2"]}, "play", signed_in(422)),
    "rematch": (None, "play", (*PLAYER[:4], 409)),
    "propose": ({"type": "pause"}, "play", (*PLAYER[:4], 201)),
    "accept_proposal": (None, "play", (*PLAYER[:4], 404)),
    "decline_proposal": (None, "play", (*PLAYER[:4], 404)),
    "withdraw_proposal": (None, "play", (*PLAYER[:4], 404)),
    "leave_game": (None, "play", (*PLAYER[:4], 409)),
    "abort_game": (None, "play", (*PLAYER[:4], 409)),
    "cancel_game": (None, "play", (*PLAYER[:4], 403)),
    "replace_invite": (None, "play", (*PLAYER[:4], 403)),
    "add_bot": (None, "play", (*PLAYER[:4], 403)),
    "react": ({"reaction": "wow"}, "play", (*PLAYER[:4], 204)),
    "get_game": (None, None, READER),
    "get_board_text": (None, None, READER),
    "get_board_picture": (None, None, READER),
    "get_board_png": (None, None, READER),
    "get_record": (None, None, READER),
    "list_events": (None, None, READER),
    "stream_events": (None, None, READER),
    "list_turns": (None, None, READER),
    "get_legal_actions": (None, None, READER),
    "act": ({"type": "choose_start", "at": "c1"}, "play", PLAYER),
    "play_in_words": ("c1", "play", PLAYER),
    "preview": ({"type": "resign"}, "read", PLAYER),
    "get_hint": (None, "read", PLAYER),
    "get_analysis": (None, None, (404, 404, 409, 409, 409)),
    "list_lessons": (None, None, EVERYBODY),
    "attempt_lesson": ({}, None, EVERYBODY),
    "decline_game": (None, "play", (*PLAYER[:4], 403)),
    "remove_player": ({"seat": 0}, "play", (*PLAYER[:4], 403)),
    "pair": ({"players": 4}, "play", (401, 201, 401, 200, 200)),
    "list_opponents": (None, "read", SIGNED_IN),
    "get_profile": (None, "read", insider(200)),
    "list_past_ratings": (None, "read", insider(200)),
    "get_leaderboard": (None, None, EVERYBODY),
    "list_bots": (None, None, EVERYBODY),
    "list_blocks": (None, "read", SIGNED_IN),
    "block_player": (None, "play", signed_in(204)),
    "unblock_player": (None, "account", signed_in(204)),
    "report_name": ({"account": "0" * 20}, "play", signed_in(204)),
    "found_club": ({"name": "Moles"}, "account", signed_in(201)),
    "join_club": ({"code": "WRONG"}, "account", signed_in(404)),
    "list_my_clubs": (None, "read", SIGNED_IN),
    "get_club": (None, "read", insider(200)),
    "rename_club": ({"name": "Voles"}, "account", insider(200)),
    "close_club": (None, "account", insider(204)),
    "replace_club_code": (None, "account", insider(200)),
    "leave_club": (None, "account", insider(409)),
    "list_members": (None, "account", insider(200)),
    "list_applicants": (None, "account", insider(200)),
    "give_role": ({"role": "leader"}, "account", insider(204)),
    "remove_member": (None, "account", insider(204)),
    "list_club_games": (None, "read", insider(200)),
    "add_pupils": ({"roster": "Pia"}, "account", insider(201)),
    "make_cards": ({"recovery_codes": ["WRONG"]}, "account", insider(200)),
    "rename_pupil": ({"name": "Pia"}, "account", insider(204)),
    "replace_pupil_code": (None, "account", insider(201)),
    "export_pupil": (None, "account", insider(200)),
    "release_pupil": (None, "account", insider(204)),
    "delete_pupil": (None, "account", insider(204)),
    "create_tournament": ({"name": "Cup"}, "account", signed_in(201)),
    "list_my_tournaments": (None, "read", SIGNED_IN),
    "list_club_tournaments": (None, "read", insider(200)),
    "get_tournament": (None, "read", insider(200)),
    "list_standings": (None, "read", insider(200)),
    "get_standings_csv": (None, "read", insider(200)),
    "list_pairings": (None, "read", insider(200)),
    "list_tournament_games": (None, "read", insider(200)),
    "join_tournament": ({}, "play", insider(200)),
    "withdraw_from_tournament": ({}, "play", insider(404)),
    "start_tournament": (None, "play", insider(200)),
    "add_entrant": ({"account": "0" * 20}, "account", insider(422)),
    "begin_next_round": (None, "play", insider(409)),
    "pause_tournament": (None, "play", insider(409)),
    "resume_tournament": (None, "play", insider(409)),
    "make_last_round": (None, "play", insider(200)),
    "replace_tournament_code": (None, "account", insider(409)),
    "abort_tournament": (None, "play", insider(200)),
    "settle_game": ({"result": "draw"}, "play", insider(200)),
    "get_server": (None, None, EVERYBODY),
    "check_health": (None, None, EVERYBODY),
    "check_readiness": (None, None, EVERYBODY),
    "get_metrics": (None, None, EVERYBODY),
}

OF_MEMBERS, OF_LEADERS = (200, 200, 200, 404), (403, 403, 200, 404)


def for_leaders(status):
    return 403, 403, status, 404


def for_no_pupil(status):
    return 403, status, status, status


# endpoint: the statuses for a pupil, a member and a leader of a club, and for an outsider, who leads another. What a
# path names is the club's, or of others in it. On every other route an outsider gets what a stranger does in a private
# game, and the three get what a stranger does in a public one.
IN_A_CLUB = {
    "update_me": for_no_pupil(200),
    "delete_me": (204, 204, 409, 409),
    "replace_recovery_code": for_no_pupil(201),
    "create_link_code": for_no_pupil(201),
    "create_token": for_no_pupil(201),
    "set_email": for_no_pupil(409),
    "create_webhook": for_no_pupil(201),
    "subscribe_to_push": for_no_pupil(201),
    "authorize_app": for_no_pupil(201),
    "pair": (403, 201, 200, 200),
    "get_invite": (404, 200, 200, 200),
    "join_game": (403,) * 4,
    "join_by_invite": (404, 422, 422, 422),
    "share_game": (403,) * 3 + (404,),
    "get_profile": OF_MEMBERS,
    "list_past_ratings": OF_MEMBERS,
    "found_club": for_no_pupil(201),
    "join_club": for_no_pupil(404),
    "get_club": OF_MEMBERS,
    "rename_club": OF_LEADERS,
    "close_club": for_leaders(204),
    "replace_club_code": OF_LEADERS,
    "leave_club": (403, 204, 409, 404),
    "list_members": OF_MEMBERS,
    "list_applicants": OF_LEADERS,
    "give_role": for_leaders(204),
    "remove_member": for_leaders(204),
    "list_club_games": OF_MEMBERS,
    "add_pupils": for_leaders(201),
    "make_cards": OF_LEADERS,
    "rename_pupil": for_leaders(204),
    "replace_pupil_code": for_leaders(201),
    "export_pupil": OF_LEADERS,
    "release_pupil": for_leaders(204),
    "delete_pupil": for_leaders(204),
    "create_tournament": for_no_pupil(201),
    "list_club_tournaments": OF_MEMBERS,
    "get_tournament": OF_MEMBERS,
    "list_standings": OF_MEMBERS,
    "get_standings_csv": OF_MEMBERS,
    "list_pairings": OF_MEMBERS,
    "list_tournament_games": OF_MEMBERS,
    "join_tournament": OF_MEMBERS,
    "start_tournament": OF_LEADERS,
    "add_entrant": for_leaders(422),
    "begin_next_round": for_leaders(409),
    "pause_tournament": for_leaders(409),
    "resume_tournament": for_leaders(409),
    "make_last_round": OF_LEADERS,
    "replace_tournament_code": for_leaders(409),
    "abort_tournament": OF_LEADERS,
    "settle_game": OF_LEADERS,
}
# What a share code opens. Anywhere else it gets nobody further than they get without it.
SHARED = {"watch_game": 200, "get_analysis": 409} | {name: 200 for name, row in TABLE.items() if row[2] == READER}
# Files that are the same for everybody.
PAGES = {
    "openapi.as_json",
    "openapi.as_yaml",
    "swagger_ui.show",
    *(f"web.{name}" for name in ("front_end", "file", "words", "current_build", "service_worker", "icon")),
}


def routes(app):
    return {rule.endpoint.split(".")[-1]: rule for rule in app.url_map.iter_rules() if rule.endpoint not in PAGES}
