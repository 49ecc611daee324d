"""The environment variables through which the command tells the app how it was started."""

CLASSROOM_ADDRESS = "POKERSTEPS_CLASSROOM_ADDRESS"  # host:port, set by --classroom
DATA_FOLDER = "POKERSTEPS_DATA"  # set by --data
FIRST_LETTERS = "POKERSTEPS_CLASS_LETTERS"  # of its class codes, for one process of several
