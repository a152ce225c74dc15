# Paste this at https://api.slack.com/apps: Create New App > From a manifest.
# docs/privacy.md says what each scope is for, and docs/operating.md what to change for HTTP mode.
display_information:
  name: knownbug
  description: Recognises known OpenShift bugs in pasted errors
features:
  bot_user:
    display_name: knownbug
    always_online: true
  app_home:
    home_tab_enabled: true
    messages_tab_enabled: true
    messages_tab_read_only_enabled: false
  slash_commands:
    - command: /bug
      description: Look up a known OpenShift bug
      usage_hint: "[error, version, cluster, bug id or help]"
      should_escape: false
  shortcuts:
    - name: Look up known bug
      type: message
      callback_id: look_up_known_bug
      description: Is this error a known bug?
    - name: Save as known issue
      type: message
      callback_id: save_known_issue
      description: Have this error answered next time
oauth_config:
  scopes:
    bot:
      - app_mentions:read
      - channels:history
      - channels:read
      - chat:write
      - commands
      - files:read
      - groups:history
      - groups:read
      - im:history
      - im:read
      - mpim:history
      - mpim:read
      - users:read
settings:
  socket_mode_enabled: true
  interactivity:
    is_enabled: true
  event_subscriptions:
    bot_events:
      - app_home_opened
      - app_mention
      - message.channels
      - message.groups
      - message.im
      - message.mpim
