"""The screens of Canister Solitaire."""
