from tests.trainer.conftest import default_sigint_handler, learner, template_directory, workspace  # noqa: F401
