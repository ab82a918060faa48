# Classes of English words, in lower case, between spaces. They stand in for a part-of-speech tagger.

prepositions: >-
  about above across after against along alongside amid among around as at before behind below beside besides
  between beyond by despite down during except for from in inside into like near of off on onto out outside
  over per regarding since than through throughout to toward towards under unlike until up upon via with
  within without
determiners: >-
  a an the my your his her its our their this that these those some any another each every no
modals: >-
  can could will would shall should may might must can't cannot couldn't won't wouldn't shouldn't mustn't did
  didn't 'll 'd ought
subject_pronouns: >-
  i you he she it we they there
object_pronouns: >-
  me you him her it us them himself herself themself themselves
question_words: >-
  what when where why how who whom which whose
quantifiers: >-
  all both each some many most few several one two three none any either neither
function_words: >-
  about above across after against along alongside amid among around as at before behind below beside besides
  between beyond by despite down during except for from in inside into like near of off on onto out outside
  over per regarding since than through throughout to toward towards under unlike until up upon via with
  within without a an the my your his her its our their this that these those some any another each every no
  can could will would shall should may might must can't cannot couldn't won't wouldn't shouldn't mustn't did
  didn't 'll 'd ought and or but nor so yet because if unless although though while whereas whether when
  whenever where wherever why how what whatever which who whom whose am is are was were be been has have had
  do does isn't aren't wasn't weren't hasn't haven't hadn't don't doesn't i you he she it we they me him us
  them myself yourself himself herself itself ourselves themselves something anything nothing everything
  someone anyone everyone not there here then too very all both either neither such more most much many few
  less enough again away also just please
adverbs: >-
  not never always often sometimes seldom also just still already even ever now then too only once soon later
  first almost again rather perhaps maybe however therefore thus instead indeed somehow nevertheless otherwise
  likewise sure no longer twice today yesterday tomorrow tonight anymore anyway anywhere everywhere somewhere
  together alone apart aside ahead abroad forever afterwards upstairs downstairs well forward sooner
not_adverbs: >-
  family ally apply reply rely supply fly imply comply multiply rally bully tally belly assembly monopoly
  anomaly lily jelly folly butterfly italy july melancholy
times: >-
  day days week weeks month months year years night morning evening time times monday tuesday wednesday
  thursday friday saturday sunday
verbs: >-
  accept achieve add admit agree allow appear apply appreciate argue arrive ask assume attend avoid bake
  become begin behave believe belong borrow bring build buy carry catch choose come communicate complete
  consider continue contribute create decide decline deliver deny describe deserve develop die disappear
  discover earn eat enjoy enter exceed expect explain fail feed feel fill find follow forget get give go grab
  grow hang hear hire identify improve include insist intend invest join keep kill know learn leave let like
  listen lose maintain make manage marry meet navigate obtain operate owe perform possess prefer prepare
  pretend proceed provide put qualify read realize receive recover refuse relax rely remain remember require
  respond retire save see seek seem sell send serve settle shake sing sit solve speak spend steal submit
  succeed suffer suggest swim teach tell tend think throw understand wake wear ache untie say take want write
  try answer act attack back bet blame book break call care change charge check claim clean close cook cost
  cover cry cut dance deal demand design doubt dream dress drink drive drop end escape exercise experience
  face fall fear fight file finish fish fix fly focus guess hand hate help hit hold hook hope hug hunt jump
  kick kiss knock lack laugh lead lie lift list live look love mind miss move need nod offer open order own
  paint park pass pay pick place plan play point practice present promise pull push question raise reach
  release rent reply report request research rest return review ride ring rise roll run score search share
  shop shout show sign sleep smile smoke sound stand start state stay step stop struggle study support talk
  test touch train travel treat trust turn use value visit volunteer vote wait walk wash watch wave win wish
  wonder work worry yell regret
verbs_also_nouns: >-
  answer act attack back bet blame book break call care change charge check claim clean close cook cost cover
  cry cut dance deal demand design doubt dream dress drink drive drop end escape exercise experience face fall
  fear fight file finish fish fix fly focus guess hand hate help hit hold hook hope hug hunt jump kick kiss
  knock lack laugh lead lie lift list live look love mind miss move need nod offer open order own paint park
  pass pay pick place plan play point practice present promise pull push question raise reach release rent
  reply report request research rest return review ride ring rise roll run score search share shop shout show
  sign sleep smile smoke sound stand start state stay step stop struggle study support talk test touch train
  travel treat trust turn use value visit volunteer vote wait walk wash watch wave win wish wonder work worry
  yell regret
verb_prefixes: >-
  co re pre over under self double
after_verbs: >-
  to up out down off over away back that with at into about hard well
irregular_pasts: >-
  ate became began bent bet bit blew bought broke brought built burst came caught chose cost cut dealt drank
  drew drove dug fed fell felt fled flew forgave forgot fought found froze gave got grew had heard held hid
  hit hung hurt kept knew laid led left lent let lit lost made meant met overcame oversaw paid put quit ran
  rang read rode rose said sang sank sat saw sent set shook shot shut slept slid sold sought spent split spoke
  spread stole stood struck stuck swam swept swore taught thought threw told took tore understood undertook
  underwent went wept withdrew woke won wore wrote
irregular_participles: >-
  broken chosen done drawn driven eaten forgotten given grown hidden known run seen shown spoken stolen taken
  thrown worn written
perfect_participles: >-
  been got gotten had become come seen begun decided tried worked lived applied learned changed arrived left
  said taken done given
before_inversion: >-
  what when where why how who which so nor neither and but or only never then
clause_openers: >-
  i he she we they who which that because if unless although though while whereas whether when where what how
  why ; : " “ ”

# Telling "her book" from "saw her", and "his book" from "it is his".
never_owned: >-
  about above across after against along alongside amid among around as at before behind below beside besides
  between beyond by despite down during except for from in into of off on onto out over per regarding since
  than through throughout to toward towards under unlike until up upon via with within without and or but nor
  so yet because if unless although though while whereas whether when whenever where wherever why how what
  whatever which who whom whose am is are was were be been has have had do does isn't aren't wasn't weren't
  hasn't haven't hadn't don't doesn't a an the this that i you he she it we they too alone again now anyway
  forever already would could should
modifiers_after_possessives: >-
  many few every then now first only later once still all forward inside outside near
nouns_after_possessives: >-
  back home will might
asides_before_nouns: >-
  then late former now ex
verbs_of_moving_someone: >-
  bring brings brought bringing take takes took taken taking send sends sent sending drive drives drove driven
  driving walk walks walked call calls called calling get gets got pay pays paid hold holds held want wants
  wanted welcome welcomed win won invite invited text texted follow followed accompanied escorted give gave
  put puts putting keep kept hit kiss kissed send
verbs_before_bare_verbs: >-
  make makes made making help helps helped helping see saw seen watch watched hear heard have had feel felt
verbs_of_giving: >-
  give gives gave given giving grant grants granted granting award awarded awarding wish wished wishing owe
  owes owed hand handed charge charged lend lends lent
given_by_its_owner: >-
  life name all best consent approval opinion word blessing first last speech permission support account
  testimony birthday husband wife son daughter children mother father sister brother friend friends family
  students employees
verbs_that_may_give: >-
  offer offers offered offering send sends sent show showed shown bring brought buy bought ask asks asked
  asking tell tells told teach taught pay paid cost costs earn earned deny denied denying leave left make made
  cause caused serve served sold sell save saved won allow allowed provide provided
things_given: >-
  money advice flowers questions access information instructions directions food gifts feedback tips credit
  cash lunch dinner coffee tea water time trouble stories lessons compliments recognition fame good one two
  three several lots plenty help
complements: >-
  happy sad angry mad upset proud sick ill safe warm busy calm free alive dead asleep awake guilty innocent
  eligible ineligible responsible unable able ready aware famous popular beautiful attractive comfortable
  uncomfortable nervous anxious crazy wrong right better hard late early good suitable unfit goodbye hello bad
  prior next unconscious pregnant
nouns_in_ing: >-
  wedding morning evening training meeting painting building writing ring king understanding feeling
  upbringing clothing housing earnings funding singing acting teaching learning standing ranking rating

# Telling one person's "they" from several people's.
plural_people: >-
  people children parents kids friends students employees workers customers clients colleagues coworkers
  neighbors neighbours residents doctors nurses teachers judges officers officials managers members users
  voters investors reviewers critics supporters opponents others applicants candidates patients tenants owners
  experts lawyers companies businesses banks schools teams families couples men women police staff authorities
  landlords lenders employers citizens readers fans players artists researchers supervisors

# Telling English from other languages in the Latin script.
shared_with_other_languages: >-
  a i in an am as no me so was will is do on her he has had to of for at by my be also per via
foreign_words: >-
  el la los las una un es está estoy soy que qué por para con del y como cómo pero muy mi su ella de en se al
  le les des une est et je suis pas pour dans avec qui vous elle ce mon du au der das und ist ich nicht ein
  eine zu mit für auf sie wie bin kann wird mir er dem den il di che è sono non della gli um uma não você eu
  sou os ao ela em het een ik niet van zijn voor dat och att det är jag som och på ikke jeg og nie się jest że
  czy bir bu ve için yang dan ini itu saya untuk dengan tidak là của và không tôi hola bonjour hallo gracias
  merci danke
degree_words: >-
  very most more much almost less often rather
owned_after_degree_words: >-
  own best first last
adjectives_in_ly: >-
  daily weekly monthly yearly early elderly lovely friendly only lonely ugly silly holy hourly nightly curly
  likely
verbs_before_participles: >-
  keep keeps kept see sees saw seen hear hears heard find finds found catch caught watch watched leave left
aside_openers: >-
  who whom which that what as
