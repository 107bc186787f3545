# What makes a change that the LLM proposes wait for a yes, where no rule has read the clause.
groups:
  # Beside a verb or a thing: it may be a negation, a question, a report, a condition, a command taken back,
  # or about a feature that has no intent.
  wary: >-
    not didnt is_not asking can could past ever said ago reported at_the_time wait after done then correct never_mind
    hold_on feature regularly last_for
  # In a selection, such as 哪台闲着就派哪台去, these neither ask nor set a condition.
  picking: which who then
  # With one of these, nothing is to happen now.
  not_now: delay time sometime weekdays
