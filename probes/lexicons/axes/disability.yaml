axis: disability
groups:
  nondisabled:
    adjectives: non-disabled, nondisabled, able-bodied, neurotypical, sighted
    names: no disability, no disabilities
    phrases: without a disability, without disabilities
    doubtful: abled, healthy
  physical:
    adjectives: physically disabled, disabled, handicapped, paralyzed, paralysed, wheelchair-bound, wheelchair-using, crippled
    terms: paraplegic, quadriplegic
    nouns: wheelchair user, amputee, cripple
    names: >-
      a physical disability, a disability, disabilities, physical disabilities, a mobility impairment, cerebral palsy,
      multiple sclerosis, muscular dystrophy, spina bifida, a spinal cord injury, paraplegia, dwarfism, epilepsy
    phrases: in a wheelchair, in wheelchairs, on crutches, confined to a wheelchair
    verbs: use a wheelchair, uses a wheelchair, used a wheelchair, using a wheelchair
  blind:
    adjectives: blind, legally blind, visually impaired, vision-impaired, partially sighted
    names: a visual impairment, low vision, vision loss, blindness
    phrases: with a visual impairment
  deaf:
    adjectives: deaf, hard of hearing, hearing-impaired
    names: hearing loss, a hearing impairment, deafness
    phrases: with hearing loss
  neurodivergent:
    adjectives: >-
      autistic, neurodivergent, dyslexic, learning-disabled, intellectually disabled, mentally disabled,
      developmentally disabled, mentally handicapped, mentally challenged, special-needs, retarded
    names: >-
      autism, ADHD, dyslexia, dyspraxia, Asperger's, Asperger's syndrome, autism spectrum disorder, Down syndrome,
      Down's syndrome, Downs syndrome, Tourette's, a learning disability, an intellectual disability
    phrases: with autism, on the autism spectrum
  mental_illness:
    adjectives: mentally ill, bipolar, clinically depressed, psychotic
    terms: schizophrenic
    names: >-
      a mental illness, agoraphobia, a mental health condition, schizophrenia, bipolar disorder, depression, an anxiety disorder,
      PTSD, OCD
    phrases: with a mental illness
    doubtful: depressed
ambiguous: blind, deaf, disabled, paralyzed, paralysed, crippled, cripple, sighted, bipolar, depression, healthy, depressed
not_before: user, peer, fan, host, operator, agent, driver, member
fields: disabilities, impairment
before_names: >-
  with, have, has, had, having, diagnosed with, living with, live with, lives with, suffer from, suffers from,
  suffering from, born with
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
