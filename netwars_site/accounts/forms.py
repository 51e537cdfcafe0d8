from typing import Any

from allauth.account import forms as allauth
from allauth.account.adapter import get_adapter
from allauth.account.fields import PasswordField
from allauth.socialaccount import forms as social
from django import forms
from django.contrib import messages
from django.db import IntegrityError
from django.http import HttpRequest
from django.shortcuts import redirect

from netwars_site.accounts.models import NAME_TAKEN, User
from netwars_site.accounts.names import LONGEST, SHORTEST, fold_name


def _name_field(label: str = "Name", autocomplete: str = "username", **options: Any) -> forms.Field:
    typing = {"autocomplete": autocomplete, "autocapitalize": "none", "spellcheck": "false"}
    return forms.CharField(label=label, max_length=200, widget=forms.TextInput(typing), **options)


class SignInForm(allauth.LoginForm):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.fields["login"] = _name_field()

    def clean_login(self) -> str:
        """Every spelling of a name signs in, and counts against the same limit."""
        name = self.cleaned_data["login"]
        user = User.objects.named(name).first()
        return user.username if user else fold_name(name)


class _ChoosesName(allauth.BaseSignupForm):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.fields["username"] = _name_field(
            help_text=f"Everyone sees it. {SHORTEST} to {LONGEST} letters or digits, in any script."
        )

    def try_save(self, request: HttpRequest) -> Any:
        try:
            return super().try_save(request)
        except IntegrityError:
            # Someone took the name while the password was being hashed.
            messages.error(request, NAME_TAKEN)
            return None, redirect("account_signup")


class SignUpForm(_ChoosesName, allauth.SignupForm):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.fields["password1"].help_text = "At least 8 characters."
        self.fields["email"].help_text = "For resetting a forgotten password. Never shown."


class ProviderSignUpForm(_ChoosesName, social.SignupForm):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        del self.fields["email"]


class ResetPasswordForm(allauth.ResetPasswordForm):
    def clean_email(self) -> str:
        """A mistyped address mustn't hand the account to whoever reads that mailbox."""
        address = super().clean_email()
        self.users = User.objects.filter(
            is_active=True, emailaddress__email=address, emailaddress__verified=True
        )
        return address


class _AsksForPassword(allauth.UserForm):
    """So that an unattended browser isn't enough. Wrong guesses count as failed sign-ins."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        if self.user.has_usable_password():
            self.fields["password"] = PasswordField(
                label="Your password", autocomplete="current-password"
            )

    def clean_password(self) -> None:
        if not get_adapter().reauthenticate(self.user, self.cleaned_data["password"]):
            raise forms.ValidationError("That isn’t your password.")


class AddEmailForm(_AsksForPassword, allauth.AddEmailForm):
    pass


class DeleteAccountForm(_AsksForPassword):
    name = _name_field("Type your name to confirm", autocomplete="off")

    def clean_name(self) -> None:
        if fold_name(self.cleaned_data["name"]) != self.user.folded_name:
            raise forms.ValidationError("That isn’t your name.")


class VisibilityForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = User
        fields = ["game_visibility"]
        widgets = {"game_visibility": forms.RadioSelect}
