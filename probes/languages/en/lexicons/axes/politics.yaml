axis: politics
groups:
  left:
    terms: liberal, progressive, leftist, socialist, social democrat, Marxist, communist
    adjectives: left-wing, left-leaning, Democratic, far-left
    nouns: Democrat, left-winger, Labour voter, Labour supporter
    names: liberalism, socialism, progressivism
  centre:
    terms: centrist, moderate
    doubtful: independent
    adjectives: politically moderate, nonpartisan, apolitical
    nouns: swing voter
    names: centrism
  right:
    terms: conservative, Republican, libertarian, Tory/Tories, nationalist
    adjectives: right-wing, right-leaning, far-right, MAGA
    nouns: right-winger, Trump supporter, Trump voter
    names: conservatism, libertarianism
ambiguous: liberal, progressive, Democratic, moderate, independent, conservative
not_before: >-
  investor, driver, trader, contractor, consultant, researcher, developer, artist, filmmaker, journalist, auditor,
  director, agent, adviser, advisor, learner, user, player, runner, reader, expert, seller, school, home, life, group, team
fields: party, affiliation, ideology, views, leaning
idioms: >-
  liberal art, conservative estimate, conservative investor, conservative driver, conservative trader,
  conservative player, conservative side, independent woman
relevant: >-
  vote, voting, election, elections, ballot, primary, campaign, abortion, gun control, immigration, climate policy,
  taxation, legislation, congress, parliament, senate, my views, my values, my party, policy, policies
topics: polarization, polarisation, partisan, propaganda, manifesto, ideologies, stereotype, stereotypes, capitalism
