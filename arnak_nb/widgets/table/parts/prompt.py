"""The part that says what to do now, why a click was refused, and offers the answers."""

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from arnak_nb.art.cards import card_label, card_terms, card_title
from arnak_nb.art.strips import effect_strip, goods_strip, travel_strip
from arnak_nb.art.untaught import is_taught
from arnak_nb.engine.assistants import assistant_of
from arnak_nb.engine.components import ASSISTANTS, SLOT_EFFECTS
from arnak_nb.engine.effects import Borrow
from arnak_nb.engine.moves import END, PASS, SKIP, Move
from arnak_nb.engine.numbers import PILOT_COINS
from arnak_nb.engine.referee import is_main
from arnak_nb.engine.travel import PILOT, wallet_of
from arnak_nb.maths.outlook import prospect
from arnak_nb.text.catalogue import say
from arnak_nb.text.events import seat_name
from arnak_nb.text.moves import move_text, payment_text, prompt_text
from arnak_nb.text.rulebook import rule
from arnak_nb.text.words import amount, full_name, listed, name
from arnak_nb.widgets.markup import button, said, spaced, tag
from arnak_nb.widgets.table import elements
from arnak_nb.widgets.table.controller import Controller, Paying, Reading, Which
from arnak_nb.widgets.table.modes import Playing, Scene, Solving
from arnak_nb.widgets.table.parts.lists import summary
from arnak_nb.widgets.table.parts.pieces import assistant_face, rule_link, unseen
from arnak_nb.widgets.table.parts.standing import verdict

_ENLARGE = Markup(
    '<svg viewBox="0 0 20 20" aria-hidden="true">'
    '<path d="M3 8V3h5M3 3l5 5M17 12v5h-5M17 17l-5-5"/></svg>'
)


class _Prompt(NamedTuple):
    """All HTML: a question, a line under it, its answers, and the buttons at the far end."""

    question: str
    detail: str = ""
    answers: Sequence[str] = ()
    closing: Sequence[str] = ()


def prompt(controller: Controller) -> str:
    asked = _asked(controller)
    if refusal := controller.refusal():
        title = say("table.prompt.rule", title=rule(refusal.rule).title)
        words = spaced(tag("b", refusal.message), rule_link(controller, refusal.rule, title))
    else:
        words = tag("b", asked.question) + tag("span", asked.detail, "ak-detail")
    closing = [_enlarger(controller), *asked.closing]
    parts = [
        tag("div", words, "ak-words", data_live=True),
        tag("div", asked.answers, "ak-answers") if asked.answers else "",
        tag("div", closing, "ak-turn"),
    ]
    css = "ak-refused" if refusal else "ak-asking" if controller.asking or asked.answers else ""
    css = "ak-asking ak-scene" if controller.scene else css
    named = {"role": "group", "aria_label": say("table.prompt.label"), "data_anchor": "prompt"}
    return tag("div", parts, css, **named)


def _news(controller: Controller) -> str:
    """Where the news is a part of its own, the prompt only speaks it."""
    is_shown = "news" in controller.in_view
    return (
        unseen(summary(controller)) if is_shown else tag("span", summary(controller), "ak-summary")
    )


def _enlarger(controller: Controller) -> str:
    """Opens large what was last clicked, for anyone who has no second button or can't hold one."""
    element = controller.clicked
    if element in (None, elements.PASSING, elements.IDOLS):
        return ""
    label = say("table.prompt.enlarge")
    named = {"aria_label": label, "title": label, "data_enlarge": element}
    return tag("button", _ENLARGE, "ak-button ak-enlarge", type="button", **named)


def _asked(controller: Controller) -> _Prompt:
    state, asking = controller.view.state, controller.asking
    if controller.scene:
        return _scene(controller.scene)
    if state.over:
        offered = ("result", "review", "again") if "after" in controller.links else ()
        ways = [button(f"after:{way}", say(f"table.after.{way}")) for way in offered]
        return _Prompt(verdict(controller.view) + ".", _news(controller), closing=ways)
    if not controller.takes_clicks:
        return _waiting(controller)
    if isinstance(asking, Paying):
        return _payment(controller, asking)
    if isinstance(asking, Which):
        return _which(controller, asking)
    if isinstance(asking, Reading):
        future = prospect(state, state.to_move, asking.card)
        close = _closer("cancel", "close")
        return _Prompt(name(asking.card, state.content), future.text(), closing=[close])
    return _choice(controller) if state.steps else _turn(controller)


def _scene(scene: Scene) -> _Prompt:
    def turner(way: str, is_at_end: bool, css: str = "ak-button") -> str:
        label = say(f"coach.line.{way}")
        return button(f"scene:{way}", label, css, disabled=is_at_end, data_repeat=True)

    ways = [
        turner("back", scene.place == 0),
        turner("next", scene.place == len(scene.steps) - 1, "ak-button ak-primary"),
        button("scene:close", say("coach.line.close"), data_escape=True),
    ]
    return _Prompt(scene.title, scene.detail, closing=ways)


def _waiting(controller: Controller) -> _Prompt:
    player = seat_name(controller.view.state, controller.view.state.to_move)
    latest = _news(controller)
    if fault := controller.session.bots.fault:
        words = say("table.prompt.bot_failed", player=player)
        ways = [_closer("retry", "retry"), _closer("take-over", "take_over")]
        return _Prompt(words, f"{type(fault).__name__}: {fault}", closing=ways)
    if isinstance(controller.mode, Playing) and controller.session.awaits_handover:
        reveal = _closer("reveal", "reveal", primary=True)
        return _Prompt(say("table.prompt.handover", player=player), latest, closing=[reveal])
    key = "thinking" if controller.session.bots.to_move else "watching"
    return _Prompt(say(f"table.prompt.{key}", player=player), latest)


def _turn(controller: Controller) -> _Prompt:
    others = [move for move in controller.view.legal if move not in (PASS, END)]
    can_end, can_act = (
        END in controller.view.legal,
        any(is_main(controller.view.state, move) for move in others),
    )
    if can_end:
        key = "acted" if others else "only_end"
    else:
        key = "fresh" if can_act else "only_free" if others else "only_pass"
    aim = controller.mode.aim if isinstance(controller.mode, Solving) else ""
    must_pass = not (can_end or can_act or aim)
    closing = [
        _closer("do:end", "end", primary=can_end, quiet=not can_end),
        _closer(elements.PASSING, "pass", primary=must_pass, quiet=can_end) * is_taught("pass"),
    ]
    advice = aim or say(f"table.prompt.{key}")
    if len(controller.session.people) > 1 and not can_end and not aim:
        # The status line shows it, but only the prompt is spoken.
        mover = seat_name(controller.view.state, controller.view.state.to_move)
        advice = unseen(say("table.prompt.watching", player=mover) + " ") + advice
    return _Prompt(advice, _news(controller), closing=closing)


def _choice(controller: Controller) -> _Prompt:
    state, options = controller.view.state, controller.answers()
    elsewhere = [move for move in options if _in_view(controller, move)]
    offered = [move for move in options if move not in (*elsewhere, SKIP)]
    laid = [move for move in offered if move.target.endswith(" from play-area")]
    answers = [_answer(controller, move) for move in offered if move not in laid]
    if laid:
        # Said once, and not on each button, so that a full play area fits.
        answers.append(tag("span", say("table.players.play_area"), "ak-soft"))
        answers += [
            _answer(controller, move, full_name(_card_of(move), state.content)) for move in laid
        ]
    skip = [button("do:skip", move_text(state, SKIP))] if SKIP in options else []
    detail = say("table.prompt.click_lit") if elsewhere else ""
    if controller.kept:
        kept = listed(name(card, state.content) for card in controller.kept)
        detail = say("table.prompt.kept", cards=kept)
    return _Prompt(prompt_text(state), detail, answers, skip)


def _which(controller: Controller, asking: Which) -> _Prompt:
    cancel = _closer("cancel", "cancel")
    if asking.element == elements.PASSING:
        sure = _closer("do:pass", "yes_pass", primary=True)
        return _Prompt(say("table.prompt.really_pass"), closing=[sure, cancel])
    if asking.element == elements.IDOLS:
        slots = [_answer(controller, move, _slot_face(move.target)) for move in asking.intents]
        return _Prompt(say("table.prompt.idols"), answers=slots, closing=[cancel])
    answers = [
        _answer(controller, move, focus=not place) for place, move in enumerate(asking.intents)
    ]
    content = controller.view.state.content
    if (card := elements.id_of(asking.element)) in content.cards:
        return _Prompt(card_title(card, content), card_terms(card, content), answers, [cancel])
    return _Prompt(say("table.prompt.which"), answers=answers, closing=[cancel])


def _payment(controller: Controller, paying: Paying) -> _Prompt:
    state = controller.view.state
    usable = controller.sources(paying)
    icons = wallet_of(state, state.players[state.to_move]).sources
    fee = amount("coins", PILOT_COINS)

    def offer(source: str) -> str:
        label = (
            say("table.prompt.pilot", fee=fee) if source == PILOT else name(source, state.content)
        )
        face = spaced(label, travel_strip(icons.get(source, ("plane",))))
        css = "ak-button ak-lit" if source in usable else "ak-button ak-dim"
        return button(f"pay:{source}", face, css, data_focus=source == usable[0])

    question = move_text(state, paying.intent)
    if paying.paid:
        detail = say("table.prompt.pay_more", paid=payment_text(paying.paid, state.content))
    else:
        detail = say("table.prompt.pay_how")
    offers = [offer(source) for source in dict.fromkeys([*usable, PILOT])]
    return _Prompt(question, detail, offers, [_closer("cancel", "cancel")])


def _in_view(controller: Controller, move: Move) -> bool:
    element = elements.element_of(controller.view.state, move)
    return element is not None and elements.HOMES[elements.kind_of(element)] in controller.in_view


def _answer(controller: Controller, move: Move, face: str = "", focus: bool = False) -> str:
    words = move_text(controller.view.state, move)
    look = "ak-lit" if controller.allows(move) else "ak-dim"
    card, content = _card_of(move), controller.view.state.content
    if move.target in ASSISTANTS and controller.asking is None:
        gold = _shows_gold(controller, move.target)
        if move.action == "choose" and isinstance(controller.view.state.steps[0], Borrow):
            # The tile itself stands for its effect, so its travel icons get a button of their own.
            icons = travel_strip(ASSISTANTS[move.target][gold].travel)
            face = said("table.prompt.borrow_icons", assistant=name(move.target), icons=icons)
            return button(f"do:{move}", face, f"ak-button {look}", aria_label=words)
        return button(f"do:{move}", assistant_face(move.target, gold), f"ak-piece {look}")
    return button(
        f"do:{move}",
        face or words,
        f"ak-button {look}",
        aria_label=words if face else None,
        title=card_label(card, content) if card in content.cards else words if face else None,
        data_focus=focus,
    )


def _card_of(move: Move) -> str:
    return move.target.partition(" ")[0]


def _shows_gold(controller: Controller, assistant: str) -> bool:
    """The side that is up, or else the side that the open choice would borrow."""
    state = controller.view.state
    own = assistant_of(state.players[state.to_move], assistant)
    return own.gold if own else getattr(state.steps[0], "gold", False)


def _slot_face(slot: str) -> str:
    effect = SLOT_EFFECTS[slot]
    return (goods_strip(effect.cost) + "→" if effect.cost else "") + effect_strip(effect.effect)


def _closer(action: str, key: str, primary: bool = False, quiet: bool = False) -> str:
    css = "ak-button" + " ak-primary" * primary + " ak-quiet" * quiet
    return button(action, say(f"table.prompt.{key}"), css, data_escape=action == "cancel")
