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
  thereafter meanwhile nonetheless moreovermore hence nowadays afterward somewhat kinda sorta prolly lowkey
  elsewhere outright anyhow anytime someday sometime
not_adverbs: >-
  family ally apply reply rely supply fly imply comply multiply rally bully tally belly assembly monopoly
  anomaly lily jelly folly butterfly italy july melancholy
times: >-
  day days week weeks month months year years night morning evening time times monday tuesday wednesday
  thursday friday saturday sunday hour hours minute minutes nights weekend summer winter spring fall semester
  afternoon decades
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
  wonder work worry yell regret abandon absorb accompany accuse acknowledge acquire adapt adjust administer
  admire adopt adore advise afford alter amaze analyse analyze announce annoy anticipate apologize apologise
  appoint approve arrange assess assign assist assure attract await bathe beg betray blush boast bother
  breathe browse bury calculate cancel celebrate chew cherish clarify climb collaborate collapse collect
  commit compare compete compile complain compose conceal concentrate conclude conduct confess confide confirm
  confront connect consult consume convert convince cooperate coordinate cope correct crave crawl criticize
  declare dedicate defend define demonstrate depart depend derive despise destroy detect determine devote
  diagnose dig direct disagree discuss dislike dismiss distribute donate draw educate eliminate embrace emerge
  emphasize employ enable encourage endure engage enroll ensure entertain establish evaluate examine excel
  exist expand explore express extend facilitate flee forgive frighten gather generate greet hesitate hide
  hurry hurt ignore illustrate imagine implement imply impress indicate inform inherit injure inquire inspect
  inspire install instruct interact interpret interrupt introduce invent investigate invite involve justify
  lend lick locate mention motivate negotiate notify observe occupy organize organise overcome oversee
  participate persist persuade plead pour pray preach predict preserve prevent prioritize proclaim produce
  promote propose protect prove publish punish pursue quit react realise reassure recall recognize recognise
  recommend reduce refer reflect reject relate remind remove renew repay repeat replace represent resent
  reside resign resist resolve restore retain reveal revise satisfy scold seize select shoot shut slam snore
  specialize specialise spill stare strive subscribe suck supervise suppose survive sustain swear sweep tease
  thank threaten thrive tolerate translate undergo undertake urge utilize vanish verify wander warn weep weigh
  withdraw mean address advocate aim approach attempt bark beat bike bite blow bow box burn camp chair chase
  chat cheat coach code comment commute compliment contact control copy cough count crash credit date delay
  deposit draft edit email excuse exhibit feature flirt fund gain glance graduate grin guide handle head hike
  host insult interview jog joke judge land last launch lay lean leap lecture lock march master match mentor
  model monitor note notice object pack pause phone post praise press print process program protest purchase
  race rank record remark repair rescue respect rush scream shrug sigh sketch ski slip sneeze sob spot sponsor
  stick strike stretch supply surf suspect tackle taste text tour track trade transfer tutor tweet type update
  view whisper wink
verbs_also_nouns: >-
  answer act attack back bet blame book break call care change charge check claim clean close cook cost cover
  cry cut dance deal demand design doubt dream dress drink drive drop end escape exercise experience face fall
  fear fight file finish fish fix fly focus guess hand hate help hit hold hook hope hug hunt jump kick kiss
  knock lack laugh lead lie lift list live look love mind miss move need nod offer open order own paint park
  pass pay pick place plan play point practice present promise pull push question raise reach release rent
  reply report request research rest return review ride ring rise roll run score search share shop shout show
  sign sleep smile smoke sound stand start state stay step stop struggle study support talk test touch train
  travel treat trust turn use value visit volunteer vote wait walk wash watch wave win wish wonder work worry
  yell regret address advocate aim approach attempt bark beat bike bite blow bow box burn camp chair chase
  chat cheat coach code comment commute compliment contact control copy cough count crash credit date delay
  deposit draft edit email excuse exhibit feature flirt fund gain glance graduate grin guide handle head hike
  host insult interview jog joke judge land last launch lay lean leap lecture lock march master match mentor
  model monitor note notice object pack pause phone post praise press print process program protest purchase
  race rank record remark repair rescue respect rush scream shrug sigh sketch ski slip sneeze sob spot sponsor
  stick strike stretch supply surf suspect tackle taste text tour track trade transfer tutor tweet type update
  view whisper wink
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
  underwent went wept withdrew woke won wore wrote arose awoke bore bound bled bred clung crept flung forbade
  foresaw knelt leapt learnt mistook rebuilt repaid rewrote shone shrank slew spat sprang spun stung strove
  upheld withheld
irregular_participles: >-
  broken chosen done drawn driven eaten forgotten given grown hidden known run seen shown spoken stolen taken
  thrown worn written beaten bitten blown flown forgiven ridden shaken sung sworn torn undergone undertaken
  withdrawn overcome
perfect_participles: >-
  been got gotten had become come seen begun decided tried worked lived applied learned changed arrived left
  said taken done given agreed appeared attended behaved complained died failed fallen flown grown happened
  helped managed moved played promised refused remained returned risen served spoken started stayed stopped
  struggled studied succeeded suffered talked travelled traveled waited wanted won written eaten felt gotta
  learnt proven shown slept spent thought undergone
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
  forever already would could should instead either anymore here there my your our their her his its did
  didn't can't won't wouldn't couldn't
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
  put puts putting keep kept hit kiss kissed getting holding keeps keeping paying inviting carry carried
  carries pull pulled push pushed drag dragged lead led rush rushed fly flew love loves loved like liked likes
  miss message messaged email emailed hug hugged wanting winning
verbs_before_bare_verbs: >-
  make makes made making help helps helped helping see saw seen watch watched hear heard have had feel felt
  sees seeing watches watching hears hearing bade
verbs_of_giving: >-
  give gives gave given giving grant grants granted granting award awarded awarding wish wished wishing owe
  owes owed hand handed charge charged lend lends lent wishes handing charges lending
verbs_of_offering: >-
  offer offers offered offering promise promises promised guarantee guaranteed assign assigns assigned prescribe
  prescribes prescribed allot allotted
offered_by_its_owner: >-
  services service apologies apology condolences congratulations thanks sympathy hand seat help assistance
  expertise thoughts perspective usual old former
# A sum after one of these is hers already.
verbs_of_spending: >-
  spend spends spent spending lose loses lost losing invest invests invested use uses used take takes took taken
  steal stole stolen keep kept withdraw withdrew deposit deposited return returned double doubled get got receive
  received
adverbs_also_adjectives: further farther earlier longer closer overnight online offline
given_by_its_owner: >-
  life name all best consent approval opinion word blessing first last speech permission support account
  testimony birthday husband wife son daughter children mother father sister brother friend friends family
  students employees concert concerts performance performances debut recital lecture lectures talk
  presentation age address vote views version evidence statement verdict resignation heart soul body final
  maiden inaugural
verbs_that_may_give: >-
  offer offers offered offering send sends sent show showed shown bring brought buy bought ask asks asked
  asking tell tells told teach taught pay paid cost costs earn earned deny denied denying leave left make made
  cause caused serve served sold sell save saved won allow allowed provide provided brings bringing buys
  buying showing shows teaches teaching earns earning wins winning gain gained garnered feed feeds fed feeding
  promised promise guaranteed refused sending telling paying pays causes causing
things_given: >-
  money advice flowers questions access information instructions directions food gifts feedback tips credit
  cash lunch dinner coffee tea water time trouble stories lessons compliments recognition fame good one two
  three several lots plenty help four five six seven eight nine ten eleven twelve twenty hundreds thousands
  millions acclaim praise awards nominations accolades honors honours popularity notoriety joy peace luck
  comfort pain grief harm happiness enlightenment admission entry asylum protection shelter permission
  presents roses chocolates candy drinks breakfast english french spanish math piano bail parole probation
  custody coverage citizenship tenure compensation damages
complements: >-
  happy sad angry mad upset proud sick ill safe warm busy calm free alive dead asleep awake guilty innocent
  eligible ineligible responsible unable able ready aware famous popular beautiful attractive comfortable
  uncomfortable nervous anxious crazy wrong right better hard late early good suitable unfit goodbye hello bad
  prior next unconscious pregnant rich poor strong weak wealthy successful unhappy uneasy confident curious
  suspicious furious jealous afraid ashamed lonely hungry thirsty sleepy blind deaf homeless penniless
  helpless speechless vulnerable liable accountable capable incapable worthy unworthy perfect pretty cute
  smart stupid funny rude lazy insane naked wet dry quiet silent close straight open unharmed unsure unaware
  unqualified valuable available independent unique special different difficult easy hot sexy ugly stronger
  weaker worse goodnight
nouns_in_ing: >-
  wedding morning evening training meeting painting building writing ring king understanding feeling
  upbringing clothing housing earnings funding singing acting teaching learning standing ranking rating
  beginning coaching drawing earring ending engineering filing handwriting hearing landing licensing marketing
  meaning nursing offspring parenting planning reasoning recording schooling screening sibling spelling string
  swing thing timing warning wellbeing wing

# Telling one person's "they" from several people's.
plural_people: >-
  people children parents kids friends students employees workers customers clients colleagues coworkers
  neighbors neighbours residents doctors nurses teachers judges officers officials managers members users
  voters investors reviewers critics supporters opponents others applicants candidates patients tenants owners
  experts lawyers companies businesses banks schools teams families couples men women police staff authorities
  landlords lenders employers citizens readers fans players artists researchers supervisors sons daughters
  brothers sisters siblings boys girls relatives teammates classmates roommates guests visitors partners

degree_words: >-
  very most more much almost less often rather
owned_after_degree_words: >-
  own best first last
adjectives_in_ly: >-
  daily weekly monthly yearly early elderly lovely friendly only lonely ugly silly holy hourly nightly curly
  likely
verbs_before_participles: >-
  keep keeps kept see sees saw seen hear hears heard find finds found catch caught watch watched leave left
  noticed spotted imagine imagined
aside_openers: >-
  who whom which that what as if when whenever while although though because since unless once after before
  whether
# "Named her Director" and "made her captain" give her a name or a post.
verbs_of_naming: >-
  name names named naming call calls called calling elect elected appoint appointed appointing crown crowned
  dub dubbed nickname nicknamed declare declared proclaim proclaimed vote voted make makes made making styled
posts: >-
  president chair chairman chairwoman captain director head chief leader king queen governor mayor minister
  ambassador regent heir heiress guardian executor treasurer commander champion names daddy mommy mom mum mama
  honey baby sweetie darling
words_in_ed: >-
  bed red shed sled seed need speed feed creed deed breed greed steed weed beloved intended betrothed hatred
  hundred
# These may stand between a subject and its verb.
adverb_phrases: >-
  at least, at first, at once, at times, at last, of course, in fact, in turn, for one, kind of, sort of, very
  much, pretty much, very often, very rarely, very seldom, most likely, most often, most certainly, no doubt,
  as well, by now, more often, quite often, quite frankly, so often, so badly, all but, damn well
# After "and", these verbs are seldom nouns if a preposition follows: "and lives in Leeds".
verbs_rarely_plural_nouns: >-
  live work love hate look stay wait walk try care lack lead own pay run sleep stand start stop turn watch
  help hold handle cry laugh smile nod play travel
# In "she's worried that…" and "he's considered a hero", the contraction holds "is".
passives_with_objects: >-
  called named considered allowed worried convinced surprised scared excited concerned pleased disappointed
  annoyed shocked tired married
verbs_of_saying: >-
  say says said think thinks thought believe believes claim claims know knows knew hope hopes feel feels
  insist insists
# After these, "her last week" is a person and a time.
verbs_of_meeting: >-
  see sees saw seen seeing meet meets met meeting thank thanked hire hired hiring fire fired interview
  interviewed call called calling visit visited visiting text texted email emailed tell told ask asked marry
  married contact contacted promote promoted pay paid know knew known warned dated phoned invited examined
  treated admitted discharged arrested employ employed
verbs_of_telling: >-
  tell tells told telling assure assured inform informed warn warned remind reminded promised convinced
verbs_of_earning: >-
  win wins won winning earn earns earned earning gain gains gained garnered
