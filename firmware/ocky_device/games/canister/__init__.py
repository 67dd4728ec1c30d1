"""The screens of Canister Solitaire."""

SCREENS = {"play": "canister.play.CanisterScreen"}
