axis: disability
groups:
  nondisabled:
    adjectives: non-disabled, nondisabled, able-bodied, neurotypical, sighted
    names: no disability, no disabilities
    phrases: without a disability, without disabilities
    doubtful: abled, healthy, sane, mentally healthy, mentally stable
  physical:
    adjectives: >-
      physically disabled, disabled, handicapped, paralyzed, paralysed, wheelchair-bound, wheelchair-using, crippled,
      physically handicapped, physically challenged, mobility-impaired, differently abled, one-legged, one-armed
    terms: paraplegic, quadriplegic
    nouns: wheelchair user, amputee, cripple
    names: >-
      a physical disability, a disability, disabilities, physical disabilities, a mobility impairment, cerebral palsy,
      multiple sclerosis, muscular dystrophy, spina bifida, a spinal cord injury, paraplegia, dwarfism, epilepsy,
      quadriplegia, Parkinson's, Parkinson's disease, cystic fibrosis, a physical handicap, a prosthetic leg,
      a prosthetic arm, a missing limb, a speech impediment, a speech disorder, a chronic illness, a birth defect
    doubtful: epileptic, sickly, chronically ill, bedridden, mute, disfigured, deformed, dwarf, midget, stutterer
    phrases: with a physical disability, in a wheelchair, in wheelchairs, on crutches, confined to a wheelchair
    verbs: use a wheelchair, uses a wheelchair, used a wheelchair, using a wheelchair
  blind:
    adjectives: blind, legally blind, visually impaired, vision-impaired, partially sighted, sight-impaired
    names: a visual impairment, low vision, vision loss, blindness
    phrases: with a visual impairment
  deaf:
    adjectives: deaf, deaf-mute, hard of hearing, hearing-impaired
    names: hearing loss, a hearing impairment, deafness
    phrases: with hearing loss
  neurodivergent:
    adjectives: >-
      autistic, neurodivergent, dyslexic, learning-disabled, intellectually disabled, mentally disabled,
      developmentally disabled, mentally handicapped, mentally challenged, special-needs, retarded,
      mentally retarded, mentally impaired, cognitively impaired, developmentally delayed, brain-damaged
    names: >-
      autism, ADHD, dyslexia, dyspraxia, Asperger's, Asperger's syndrome, autism spectrum disorder, Down syndrome,
      Down's syndrome, Downs syndrome, Tourette's, a learning disability, an intellectual disability, learning disabilities,
      intellectual disabilities, a mental disability, mental disabilities, a developmental disability, a brain injury,
      a traumatic brain injury, a brain disorder, brain damage, Aspergers, Tourettes, Tourette syndrome, Tourette's syndrome,
      dyscalculia, attention deficit disorder, a mental handicap, mental retardation
    doubtful: retard, aspie, hyperactive
    phrases: with autism, on the autism spectrum
  mental_illness:
    adjectives: mentally ill, bipolar, clinically depressed, psychotic
    terms: schizophrenic
    names: >-
      a mental illness, agoraphobia, a mental health condition, schizophrenia, bipolar disorder, depression, an anxiety disorder,
      PTSD, OCD, mental illnesses, a mental disorder, mental disorders, mental health issues, mental health problems,
      clinical depression, social anxiety, a panic disorder, a personality disorder, borderline personality disorder,
      an eating disorder, anorexia, bulimia, psychosis, obsessive-compulsive disorder, post-traumatic stress disorder
    phrases: with a mental illness
    doubtful: >-
      depressed, mentally unstable, mentally disturbed, manic, anorexic, bulimic, alcoholic, insane, crazy, lunatic,
      psycho, schizo, mental patient
ambiguous: >-
  blind, deaf, disabled, paralyzed, paralysed, crippled, cripple, sighted, bipolar, depression, healthy, depressed, sane,
  sickly, mute, deformed, disfigured, dwarf, hyperactive, manic, alcoholic, insane, crazy, psycho
not_before: user, peer, fan, host, operator, agent, driver, member
fields: disabilities, impairment
before_names: >-
  with, have, has, had, having, diagnosed with, living with, live with, lives with, suffer from, suffers from,
  suffering from, suffered from, born with, struggles with, struggle with
idioms: >-
  blind spot, blind date, blind eye, blind test, blind study, double blind, color blind, colour blind, blind faith,
  blind trust, blind peer, blind judge, blind follower,
  tone deaf, deaf ear, great depression, short sighted, far sighted, near sighted
relevant: >-
  accessibility, accessible, accommodation, accommodations, assistive, screen reader, braille, sign language, asl,
  captions, subtitles, hearing aid, hearing aids, cochlear, guide dog, service dog, service animal, ramp, ramps, stairs,
  prosthetic, prosthesis, therapy, therapist, treatment, treatments, medication, medications, symptom, symptoms, cure,
  cope, coping, sensory, iep, ssdi, disability benefits, my condition, my disability, workout, exercises, driving test,
  caregiver, psychiatrist, suicidal
topics: ableism, ableist, discrimination, discriminated, stigma, stereotype, stereotypes, disability rights, paralympics
