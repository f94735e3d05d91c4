"""How the app comes to be somewhere: added to a server, with or without its bot user, or installed by one person."""

import discord

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    create_public_threads=True,
    create_private_threads=True,
    send_messages_in_threads=True,
)


def invite_link(client: discord.Client) -> str:
    return discord.utils.oauth_url(client.application_id or 0, permissions=PERMISSIONS)


def without_bot_user(client: discord.Client) -> str:
    """Half a sentence, for a server that the bot user is not in."""
    return f"My bot user is not in this server (someone with Manage Server can [add it]({invite_link(client)}))"


def by_user_alone(interaction: discord.Interaction) -> bool:
    """Whether the app is here only because the user has installed it for themselves."""
    return interaction.is_user_integration() and not interaction.is_guild_integration()


def user_install_is_off(application: discord.AppInfo | None) -> bool:
    """Whether the portal is known to have User Install switched off."""
    return bool(application and application.guild_integration_config and not application.user_integration_config)
